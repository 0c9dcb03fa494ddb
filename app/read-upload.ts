"use server";

import type { ActionResult } from "@/components/ui/action-result";
import { sessionCaller } from "@/lib/auth/session";
import { decodeText } from "@/lib/formats/decode-text";
import { actionError } from "./act";

/** The text of an uploaded file, for a text box. Nothing is stored. */
export async function readUpload(form: FormData): Promise<ActionResult<string>> {
  if (!(await sessionCaller())) return actionError({ code: "unauthenticated", values: {} });
  const file = form.get("file");
  const read = decodeText(file instanceof Blob ? await file.bytes() : new Uint8Array());
  return "fault" in read ? actionError({ code: "file-unreadable", values: read }) : { ok: true, value: read.text };
}

"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { getLocale } from "next-intl/server";
import type { ActionResult } from "@/components/ui/action-result";
import { sessionCaller } from "@/lib/auth/session";
import { loadSample } from "@/lib/sample/load-sample";
import { actionError } from "./act";

export async function loadSampleAction(): Promise<ActionResult> {
  const loaded = await loadSample(await sessionCaller(), await getLocale());
  if (!loaded.ok) return actionError(loaded.refusal);
  refresh();
  redirect(`/p/${loaded.value.project}`);
}

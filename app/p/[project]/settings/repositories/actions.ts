"use server";

import { refresh } from "next/cache";
import { actInDialog } from "@/app/act-in-dialog";
import { attachmentFrom } from "@/components/repositories/attachment-from";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import { checkRepository } from "@/lib/operations/repositories/check-repository";
import { detachRepository } from "@/lib/operations/repositories/detach-repository";

export async function attachAction(project: string, form: FormData) {
  return actInDialog(attachRepository, { ...attachmentFrom(form), project });
}

export async function checkAction(project: string, name: string, form: FormData) {
  const { branch, credential } = attachmentFrom(form);
  const result = await actInDialog(checkRepository, { project, name, branch, credential });
  // A failure changes the row too.
  if (!result.ok) refresh();
  return result;
}

export async function detachAction(project: string, name: string) {
  return actInDialog(detachRepository, { project, name });
}

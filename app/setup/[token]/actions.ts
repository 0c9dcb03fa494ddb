"use server";

import { redirect } from "next/navigation";
import { getLocale } from "next-intl/server";
import { actionError } from "@/app/act";
import { accountFrom } from "@/components/people/account-fields";
import type { ActionResult } from "@/components/ui/action-result";
import { startSession } from "@/lib/auth/start-session";
import { completeSetup } from "@/lib/operations/people/complete-setup";

export async function completeSetupAction(token: string, form: FormData): Promise<ActionResult> {
  const account = accountFrom(form);
  const made = await completeSetup({ ...account, token, language: await getLocale() });
  if (!made.ok) return actionError(made.refusal);
  await startSession(account);
  redirect("/");
}

"use server";

import { redirect } from "next/navigation";
import { actionError } from "@/app/act";
import { goToProvider } from "@/app/go-to-provider";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import { startSession } from "@/lib/auth/start-session";
import { returnPath } from "@/lib/domain/people/return-path";

export async function signInAction(next: string, form: FormData): Promise<ActionResult> {
  const result = await startSession({ email: formText(form, "email"), password: formText(form, "password") });
  return result.ok ? redirect(returnPath(next)) : actionError(result.refusal);
}

export async function ssoSignInAction(next: string): Promise<ActionResult> {
  return goToProvider({ to: "sign-in", next: returnPath(next) });
}

"use server";

import { redirect } from "next/navigation";
import { getLocale } from "next-intl/server";
import { act, actionError } from "@/app/act";
import { goToProvider } from "@/app/go-to-provider";
import { accountFrom } from "@/components/people/account-fields";
import type { ActionResult } from "@/components/ui/action-result";
import { startSession } from "@/lib/auth/start-session";
import { landingPath } from "@/lib/domain/people/invitation";
import { acceptInvitation } from "@/lib/operations/invitations/accept-invitation";
import { joinByInvitation } from "@/lib/operations/invitations/join-by-invitation";

export async function joinAction(token: string, form: FormData): Promise<ActionResult> {
  const account = accountFrom(form);
  const joined = await joinByInvitation({ ...account, token, language: await getLocale() });
  if (!joined.ok) return actionError(joined.refusal);
  await startSession(account);
  return redirect(landingPath(joined.value));
}

export async function acceptAction(token: string): Promise<ActionResult> {
  const accepted = await act(acceptInvitation, { token });
  return accepted.ok ? redirect(landingPath(accepted.value)) : accepted;
}

export async function ssoJoinAction(token: string): Promise<ActionResult> {
  return goToProvider({ to: "join", token, language: await getLocale() });
}

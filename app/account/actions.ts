"use server";

import { cookies, headers } from "next/headers";
import { act, actionResult } from "@/app/act";
import { goToProvider } from "@/app/go-to-provider";
import { refreshed } from "@/app/refreshed";
import { kindsFrom } from "@/components/notifications/kinds-field";
import { languageFrom } from "@/components/people/language-field";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import { signOut } from "@/lib/auth/next-auth";
import { isHttps } from "@/lib/auth/origin";
import { sessionCaller } from "@/lib/auth/session";
import { startSession } from "@/lib/auth/start-session";
import { YEAR_IN_SECONDS } from "@/lib/domain/days";
import { isLanguage, type Language } from "@/lib/domain/language";
import { LANGUAGE_COOKIE } from "@/lib/i18n/language-cookie";
import { setMailChoices } from "@/lib/operations/notifications/mail-choices";
import { changePassword } from "@/lib/operations/people/change-password";
import { updateAccount } from "@/lib/operations/people/update-account";
import { allowLinking, unlinkIdentity } from "@/lib/operations/sso/own-links";

async function rememberLanguage(language: unknown) {
  if (!isLanguage(language)) return;
  const secure = isHttps(await headers());
  (await cookies()).set(LANGUAGE_COOKIE, language, {
    maxAge: YEAR_IN_SECONDS,
    sameSite: "lax",
    httpOnly: true,
    secure,
  });
}

/** Kept with the account, and in the browser for the pages before sign-in. */
export async function chooseLanguageAction(language: Language): Promise<ActionResult> {
  await rememberLanguage(language);
  return (await sessionCaller()) ? act(updateAccount, { language }) : { ok: true, value: null };
}

export async function saveProfileAction(form: FormData): Promise<ActionResult> {
  const result = await act(updateAccount, { name: formText(form, "name"), language: languageFrom(form) });
  if (result.ok) await rememberLanguage(result.value.language);
  return refreshed(result);
}

export async function saveMailChoicesAction(form: FormData): Promise<ActionResult> {
  return refreshed(await act(setMailChoices, { kinds: kindsFrom(form) }));
}

/** The change ends every session, so this browser is signed in afresh. */
export async function changePasswordAction(form: FormData): Promise<ActionResult> {
  const password = formText(form, "password");
  const changed = await act(changePassword, { currentPassword: formText(form, "currentPassword"), password });
  return changed.ok ? actionResult(await startSession({ email: changed.value.email, password })) : changed;
}

export async function linkAction(form: FormData): Promise<ActionResult<null>> {
  const allowed = await act(allowLinking, { currentPassword: formText(form, "currentPassword") });
  return allowed.ok ? goToProvider({ to: "link", ...allowed.value }) : allowed;
}

/** This too ends every session. */
export async function unlinkAction(form: FormData): Promise<ActionResult<null>> {
  const password = formText(form, "currentPassword");
  const unlinked = await act(unlinkIdentity, { currentPassword: password });
  return unlinked.ok ? actionResult(await startSession({ email: unlinked.value.email, password })) : unlinked;
}

export async function signOutAction(): Promise<ActionResult> {
  await signOut({ redirect: false, redirectTo: "/" });
  return { ok: true, value: null };
}

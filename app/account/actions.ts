"use server";

import { cookies } from "next/headers";
import { act, actionResult } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { languageFrom } from "@/components/people/language-field";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import { signOut } from "@/lib/auth/next-auth";
import { sessionCaller } from "@/lib/auth/session";
import { startSession } from "@/lib/auth/start-session";
import { isLanguage, type Language } from "@/lib/domain/language";
import { LANGUAGE_COOKIE } from "@/lib/i18n/language-cookie";
import { changePassword } from "@/lib/operations/people/change-password";
import { updateAccount } from "@/lib/operations/people/update-account";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

async function rememberLanguage(language: unknown) {
  if (!isLanguage(language)) return;
  (await cookies()).set(LANGUAGE_COOKIE, language, { maxAge: YEAR_IN_SECONDS, sameSite: "lax" });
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

/** The change ends every session, so this browser is signed in afresh. */
export async function changePasswordAction(form: FormData): Promise<ActionResult> {
  const password = formText(form, "password");
  const changed = await act(changePassword, { currentPassword: formText(form, "currentPassword"), password });
  return changed.ok ? actionResult(await startSession({ email: changed.value.email, password })) : changed;
}

export async function signOutAction(): Promise<ActionResult> {
  await signOut({ redirect: false, redirectTo: "/" });
  return { ok: true, value: null };
}

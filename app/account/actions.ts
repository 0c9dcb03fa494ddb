"use server";

import { cookies } from "next/headers";
import { act } from "@/app/act";
import type { ActionResult } from "@/components/ui/action-result";
import { signOut } from "@/lib/auth/next-auth";
import { sessionCaller } from "@/lib/auth/session";
import { isLanguage, type Language } from "@/lib/domain/language";
import { LANGUAGE_COOKIE } from "@/lib/i18n/language-cookie";
import { updateAccount } from "@/lib/operations/people/update-account";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** Kept with the account, and in the browser for the pages before sign-in. */
export async function chooseLanguageAction(language: Language): Promise<ActionResult> {
  if (isLanguage(language))
    (await cookies()).set(LANGUAGE_COOKIE, language, { maxAge: YEAR_IN_SECONDS, sameSite: "lax" });
  return (await sessionCaller()) ? act(updateAccount, { language }) : { ok: true, value: null };
}

export async function signOutAction(): Promise<ActionResult> {
  await signOut({ redirect: false, redirectTo: "/" });
  return { ok: true, value: null };
}

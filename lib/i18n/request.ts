import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { ASKED_PATH_HEADER } from "@/lib/auth/asked-path";
import { sessionAccount } from "@/lib/auth/session";
import { isLanguage, type Language } from "@/lib/domain/language";
import { isMarkedOutage } from "@/lib/domain/outage";
import { readInvitation } from "@/lib/operations/invitations/read-invitation";
import { CATALOGUES } from "./catalogues";
import { LANGUAGE_COOKIE } from "./language-cookie";
import { negotiateLanguage } from "./negotiate";

async function invitationLanguage(): Promise<Language | undefined> {
  const token = (await headers()).get(ASKED_PATH_HEADER)?.match(/^\/invite\/([\w-]+)/)?.[1];
  const invitation = token ? await readInvitation(token) : null;
  return invitation?.ok ? invitation.value.language : undefined;
}

/** The page that tells of an outage needs a language too. */
function unknownInOutage(error: unknown): undefined {
  if (!isMarkedOutage(error)) throw error;
}

async function requestLanguage(): Promise<Language> {
  const chosen =
    (await sessionAccount().catch(unknownInOutage))?.language ??
    (await cookies()).get(LANGUAGE_COOKIE)?.value ??
    (await invitationLanguage().catch(unknownInOutage));
  return isLanguage(chosen) ? chosen : negotiateLanguage((await headers()).get("accept-language"));
}

export default getRequestConfig(async ({ locale: asked }) => {
  const locale = asked ?? (await requestLanguage());
  // The server cannot know the viewer's zone; <Time> moves to it in the browser.
  return { locale, messages: CATALOGUES[locale], timeZone: "UTC" };
});

import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { sessionAccount } from "@/lib/auth/session";
import { isLanguage, type Language } from "@/lib/domain/language";
import { CATALOGUES } from "./catalogues";
import { LANGUAGE_COOKIE } from "./language-cookie";
import { negotiateLanguage } from "./negotiate";

async function requestLanguage(): Promise<Language> {
  const chosen = (await sessionAccount())?.language ?? (await cookies()).get(LANGUAGE_COOKIE)?.value;
  return isLanguage(chosen) ? chosen : negotiateLanguage((await headers()).get("accept-language"));
}

export default getRequestConfig(async ({ locale: asked }) => {
  const locale = asked ?? (await requestLanguage());
  // The server cannot know the viewer's zone; <Time> moves to it in the browser.
  return { locale, messages: CATALOGUES[locale], timeZone: "UTC" };
});

"use client";

import { IntlProvider } from "use-intl";
import { Document } from "@/components/ui/document";
import { useHydrated } from "@/components/ui/use-hydrated";
import en from "@/lib/i18n/messages/en/common.json";
import ja from "@/lib/i18n/messages/ja/common.json";
import { negotiateLanguage } from "@/lib/i18n/negotiate";
import ErrorPage, { type ErrorPageProps } from "./error";
import "./globals.css";

// This replaces the root layout when that fails, so only the browser is left to tell the language.
export default function GlobalError(props: ErrorPageProps) {
  const language = negotiateLanguage(useHydrated() ? navigator.languages.join(",") : null);
  const common = { en, ja }[language];
  return (
    <Document language={language}>
      <IntlProvider locale={language} messages={{ common }} timeZone="UTC">
        <ErrorPage {...props} />
      </IntlProvider>
    </Document>
  );
}

import type { Metadata } from "next";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AwayWatch } from "@/components/shell/away-notice";
import { Document } from "@/components/ui/document";
import "./globals.css";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("common");
  const name = t("productName");
  return { title: { default: name, template: `%s · ${name}` }, description: t("tagline") };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  return (
    <Document language={await getLocale()}>
      <NextIntlClientProvider>
        {children}
        <AwayWatch />
      </NextIntlClientProvider>
    </Document>
  );
}

import type { Metadata } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AwayWatch } from "@/components/shell/away-notice";
import { Messages } from "@/components/shell/messages";
import { Document } from "@/components/ui/document";
import "./globals.css";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("common");
  const name = t("productName");
  return { title: { default: name, template: `%s · ${name}` }, description: t("tagline") };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const language = await getLocale();
  return (
    <Document language={language}>
      <Messages language={language}>
        {children}
        <AwayWatch />
      </Messages>
    </Document>
  );
}

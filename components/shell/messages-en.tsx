import { NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { en } from "@/lib/i18n/messages/en";

export function EnglishMessages({ children }: { children: ReactNode }) {
  return (
    <NextIntlClientProvider locale="en" messages={en} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
}

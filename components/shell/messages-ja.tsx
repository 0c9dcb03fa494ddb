import { NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { ja } from "@/lib/i18n/messages/ja";

export function JapaneseMessages({ children }: { children: ReactNode }) {
  return (
    <NextIntlClientProvider locale="ja" messages={ja} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
}

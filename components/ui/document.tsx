import { clsx } from "clsx";
import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { ReactNode } from "react";
import type { Language } from "@/lib/domain/language";

export function Document({ language, children }: { language: Language; children: ReactNode }) {
  return (
    <html lang={language} className={clsx(GeistSans.variable, GeistMono.variable)}>
      <body>
        {/* Its own stacking context keeps dialogs and menus above any z-index in a page. */}
        <div className="isolate">{children}</div>
      </body>
    </html>
  );
}

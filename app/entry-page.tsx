import type { ReactNode } from "react";
import { LanguageSwitch } from "@/components/shell/language-switch";
import { Card } from "@/components/ui/card";
import { Logo } from "@/components/ui/logo";
import { chooseLanguageAction } from "./account/actions";

type Props = { title: string; description: string; footer?: ReactNode; children: ReactNode };

/** What surrounds the pages that come before signing in. */
export function EntryPage({ title, description, footer, children }: Props) {
  return (
    <main className="mx-auto flex min-h-[90dvh] w-full max-w-md flex-col justify-center gap-5 px-4 py-10">
      <div className="text-center">
        <Logo size={36} />
        <h1 className="mt-5 text-balance font-semibold text-xl tracking-tight">{title}</h1>
        <p className="mt-1.5 text-balance text-muted [word-break:auto-phrase]">{description}</p>
      </div>
      <Card className="sm:p-2">{children}</Card>
      {footer && <div className="text-balance text-center text-muted [word-break:auto-phrase]">{footer}</div>}
      <LanguageSwitch choose={chooseLanguageAction} />
    </main>
  );
}

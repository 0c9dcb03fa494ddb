import type { ReactNode } from "react";
import { Logo } from "./logo";

type Props = { title: string; description: string; footnote?: string; children?: ReactNode };

/** A whole page that says one thing; its children are the ways on. */
export function MessagePage({ title, description, footnote, children }: Props) {
  return (
    <main className="mx-auto flex min-h-[80dvh] max-w-md flex-col items-center justify-center px-6 py-12 text-center">
      <Logo size={36} />
      <h1 className="mt-6 font-semibold text-xl">{title}</h1>
      <p className="mt-2 text-balance text-muted [word-break:auto-phrase]">{description}</p>
      <div className="mt-6 flex flex-wrap justify-center gap-2">{children}</div>
      {footnote && <p className="mt-6 font-mono text-muted text-xs">{footnote}</p>}
    </main>
  );
}

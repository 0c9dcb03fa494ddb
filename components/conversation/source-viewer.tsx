"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { createContext, type ReactNode, useMemo, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Notice } from "@/components/ui/notice";
import { Sheet } from "@/components/ui/sheet";
import { SkeletonRows } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import { findQuotation } from "@/lib/domain/grilling/find-quotation";
import { shortCommit } from "@/lib/domain/repositories/snapshot";

export type Place = {
  grilling: number;
  source: "dossier" | "constitution" | "answer" | "file";
  answer: number | null;
  path?: string | null;
};
type Source = { text: string /** For a file. */; commit?: string };
type Opened = Place & { quote: string | null };

export const OpenSource = createContext<(opened: Opened) => void>(() => {});

const reveal = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: "center" });

function MarkedText({ text, quote, code }: { text: string; quote: string | null; code: boolean }) {
  const t = useTranslations("conversation.citation");
  const range = useMemo(() => (quote === null ? null : findQuotation(text, quote)), [text, quote]);
  return (
    <div className="flex flex-col gap-4">
      {quote !== null && !range && (
        <Notice tone="warning" title={t("notThere")}>
          <q>{quote}</q>
        </Notice>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel around it scrolls, and needs a stop for the keyboard */}
      <p tabIndex={0} className={clsx("wrap-anywhere whitespace-pre-wrap outline-none", code && "font-mono text-xs/5")}>
        {range ? (
          <>
            {text.slice(0, range.start)}
            <mark ref={reveal}>{text.slice(range.start, range.end)}</mark>
            {text.slice(range.end)}
          </>
        ) : (
          text || t("empty")
        )}
      </p>
    </div>
  );
}

/** The one panel in which any citation below it opens its source. Sources are fetched only when asked for. */
export function SourceViewer({ read, children }: { read: Action<Place, Source>; children: ReactNode }) {
  const t = useTranslations("conversation");
  const [open, setOpen] = useState(false);
  const [shown, setShown] = useState<({ opened: Opened } & Partial<Source>) | null>(null);
  const { run, error } = useAction(read);

  async function show(opened: Opened) {
    setShown({ opened });
    setOpen(true);
    const { quote: _, ...place } = opened;
    const result = await run(place);
    if (result.ok) setShown((now) => (now?.opened === opened ? { opened, ...result.value } : now));
  }

  return (
    <OpenSource value={show}>
      {children}
      <Sheet
        title={
          shown &&
          t(`source.${shown.opened.source}`, { number: shown.opened.answer ?? 0, path: shown.opened.path || "?" })
        }
        description={
          shown?.commit ? t("citation.atCommit", { commit: shortCommit(shown.commit) }) : t("citation.frozen")
        }
        open={open}
        onOpenChange={setOpen}
      >
        {error && <Notice tone="danger">{error.message}</Notice>}
        {shown?.text === undefined ? (
          !error && <SkeletonRows />
        ) : (
          <MarkedText text={shown.text} quote={shown.opened.quote} code={shown.opened.source === "file"} />
        )}
      </Sheet>
    </OpenSource>
  );
}

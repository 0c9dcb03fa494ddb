"use client";

import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { CheckedCitation } from "@/lib/domain/grilling/citation";
import { Each } from "./each";
import { SourceButton } from "./source-button";

type Props = {
  evidence: CheckedCitation[];
  grilling: number /** Words just above, which need no repeating. */;
  said?: string;
};

/** A client component, so that citations travel as their words and not as their markup. */
export function Citations({ evidence, grilling, said = "" }: Props) {
  const t = useTranslations("conversation");
  return (
    <Each of={evidence} label={t("citation.list")} className="flex flex-col gap-1.5 text-[0.8125rem]/6">
      {({ source, answer, path, quote, standing }) => (
        <div className="wrap-anywhere border-line-strong border-l-2 pl-2.5 text-muted">
          {source === "fact" ? quote : !said.includes(quote.replace(/[.。]$/, "")) && <q>{quote}</q>}{" "}
          {source === "fact" ? (
            <Badge>{t("source.fact")}</Badge>
          ) : (
            <SourceButton grilling={grilling} source={source} answer={answer} path={path} quote={quote}>
              {t(`source.${source}`, { number: answer ?? 0, path: path || "?" })}
            </SourceButton>
          )}{" "}
          {standing === "unverified" && <Badge tone="warning">{t("citation.unverified")}</Badge>}
        </div>
      )}
    </Each>
  );
}

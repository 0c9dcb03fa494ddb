"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Folded } from "@/components/ui/folded";
import { Time } from "@/components/ui/time";
import type { Exchange as ExchangeData } from "@/lib/domain/conversation/timeline";
import type { Advice } from "@/lib/domain/questions/advice";
import type { Card } from "@/lib/domain/questions/card";
import type { Reply } from "@/lib/domain/questions/question-state";
import { AdviceList } from "./advice-list";
import { Byline } from "./byline";
import { Citations } from "./citations";
import { OfferedOptions } from "./offered-options";
import { ReviseDialog, type Revision } from "./revise-dialog";

function Said({ card, reply: { optionId, text, unknown } }: { card: Card; reply: Reply }) {
  const t = useTranslations("conversation");
  const label = unknown ? t("openAssumption") : card.options.find(({ id }) => id === optionId)?.label;
  return (
    <>
      {label && <p className="font-medium">{label}</p>}
      {text && <p className="whitespace-pre-wrap">{text}</p>}
    </>
  );
}

type Props = {
  exchange: ExchangeData & { at: Date; grilling: number };
  advice: Advice[];
  revise: Action<Revision> | null;
};

/** A client component, so that a long history travels as its words and not as its markup. */
export function Exchange({ exchange, advice, revise }: Props) {
  const t = useTranslations("conversation");
  const outside = useTranslations("mcp.question");
  const { card, number, speaker, answers, revisable, at, grilling } = exchange;
  const given = answers.at(-1);
  if (!given) return null;
  return (
    <div className="wrap-anywhere flex flex-col gap-1.5">
      <p className="-mb-1.5 text-muted text-xs">
        {card.askedBy
          ? outside("by", { name: card.askedBy })
          : number === null
            ? t("decision")
            : t("question", { number })}
        {speaker && " · "}
        {speaker && <Byline speaker={speaker} />}
      </p>
      <details className="sm:max-w-[88%]">
        <summary className="list-none rounded-md hover:text-accent [&::-webkit-details-marker]:hidden">
          <span id={`asked-${card.id}`}>{card.prompt}</span>
        </summary>
        <Folded>
          <div className="flex flex-col gap-2 pt-2 text-[0.8125rem]">
            {card.context && <p className="whitespace-pre-wrap text-muted">{card.context}</p>}
            <Citations evidence={card.evidence} grilling={grilling} />
            <OfferedOptions options={card.options} />
            <AdviceList
              advice={advice.filter(({ questionId, givenAt }) => questionId === card.id && givenAt)}
              options={card.options}
            />
          </div>
        </Folded>
      </details>
      <div className="flex max-w-[88%] flex-col items-end gap-0.5 self-end">
        {answers.slice(0, -1).map((older) => (
          <del key={older.version} className="rounded-lg border border-dashed px-3 py-1.5 text-muted">
            <span className="sr-only">{t("exchange.older")}</span>
            <Said card={card} reply={older} />
          </del>
        ))}
        <div className="rounded-lg rounded-br-sm bg-hover px-3 py-1.5">
          <Said card={card} reply={given} />
        </div>
        <div className="flex min-h-5 flex-wrap items-center justify-end gap-x-1 text-muted text-xs">
          {given.byName} · <Time value={at} format="relative" />
          {revise && <ReviseDialog answered={revisable ? { card, given } : null} revise={revise} />}
        </div>
      </div>
    </div>
  );
}

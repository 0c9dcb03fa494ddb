import { Clock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SignsAs } from "@/components/contract/signs-as";
import type { Action } from "@/components/ui/action-result";
import type { Turn } from "@/lib/domain/conversation/turn";
import type { Advice } from "@/lib/domain/questions/advice";
import type { Reply } from "@/lib/domain/questions/question-state";
import { AdviceForm } from "./advice-form";
import { AdviceList } from "./advice-list";
import { AnswerForm } from "./answer-form";
import { Byline } from "./byline";
import { Citations } from "./citations";
import { Explanation } from "./explanation";
import { OfferedOptions } from "./offered-options";

type Props = Pick<Extract<Turn, { state: "question" }>, "card" | "number" | "speaker" | "explaining"> & {
  grilling: number;
  donName: string;
  /** Null for anyone but the Don. */
  reply: { scope: string; answer: Action<Reply>; settle: Action<void> | null; help: ReactNode } | null;
  advice: Advice[];
  /** For a colleague whose advice is wanted. */
  adviser: { scope: string; advise: Action<Reply> } | null;
};

export function QuestionCard({ card, number, speaker, grilling, donName, reply, explaining, advice, adviser }: Props) {
  const t = useTranslations("conversation");
  const outside = useTranslations("mcp.question");
  const wanted = useTranslations("help.advice");
  const { id, topic, step, prompt, context, evidence, askedBy } = card;
  const about = topic ? t(`topic.${topic}`) : step && t(`step.${step}`);
  return (
    <div
      className={`flex flex-col gap-3 rounded-xl border bg-surface p-4 shadow-card sm:p-5 ${reply ? "border-accent-line" : ""}`}
    >
      <p className="flex flex-wrap items-baseline justify-between gap-x-4 font-medium text-accent text-xs">
        {askedBy ? outside("title") : number === null ? t("decision") : `${t("question", { number })} · ${about}`}
        {speaker && <Byline speaker={speaker} />}
        {askedBy && (
          <span className="wrap-anywhere min-w-0 font-normal text-muted">{outside("by", { name: askedBy })}</span>
        )}
      </p>
      <h2 id={id} tabIndex={-1} className="wrap-anywhere font-semibold text-base outline-none">
        {prompt}
      </h2>
      {context && (
        <p className="wrap-anywhere whitespace-pre-wrap text-muted">
          {(speaker || askedBy) && <span className="font-medium text-fg">{t("card.why")} </span>}
          {context}
        </p>
      )}
      {reply && card.options[0]?.id === "sign" && <SignsAs name={donName} />}
      <Citations evidence={evidence} grilling={grilling} said={prompt} />
      {explaining && <Explanation explaining={explaining} options={card.options} />}
      <AdviceList advice={advice} options={card.options} />
      {reply ? (
        <AnswerForm key={id} card={card} labelledBy={id} {...reply} />
      ) : adviser ? (
        <>
          <p className="font-medium">{wanted("wanted", { name: donName })}</p>
          <AdviceForm key={id} card={card} {...adviser} />
        </>
      ) : (
        <>
          <OfferedOptions options={card.options} />
          <p className="flex gap-2 border-t pt-3 font-medium">
            <Clock aria-hidden className="h-lh w-4 text-muted" />
            {t("card.waitingFor", { name: donName })}
          </p>
        </>
      )}
    </div>
  );
}

import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import type { Explaining } from "@/lib/domain/conversation/turn";
import type { CardOption } from "@/lib/domain/questions/card";
import { isLive } from "@/lib/domain/runs/run-state";
import { waitsForSeat } from "@/lib/domain/seats/seat";
import { Byline } from "./byline";

export function Explanation({ explaining, options }: { explaining: Explaining; options: CardOption[] }) {
  const t = useTranslations();
  const { speaker, failure, explanation } = explaining;
  if (failure)
    return (
      <Notice tone="danger" title={t("help.explain.failed")}>
        {t(`conversation.failure.${failure.code}`)}
      </Notice>
    );
  if (!explanation && !isLive(explaining)) return null;
  // Quiet, since the warning and its buttons stand just above the card.
  if (!explanation && explaining.paused) {
    return <p className="rounded-lg bg-subtle px-3 py-2 text-muted">{t("help.explain.paused")}</p>;
  }
  const name = speaker?.holder;
  const waiting =
    !explanation &&
    speaker &&
    waitsForSeat(speaker) &&
    (name ? t("seats.waiting.holder", { name }) : t("seats.waiting.agent"));
  return (
    <div className="wrap-anywhere flex flex-col gap-1.5 rounded-lg bg-subtle px-3 py-2">
      <p className="flex flex-wrap items-center justify-between gap-x-4 font-medium">
        <span role="status" className="flex items-center gap-2">
          {!explanation && !waiting && <Spinner className="text-accent" />}
          {waiting || t(explanation ? "help.explain.title" : "conversation.working.explainer")}
        </span>
        {speaker && <Byline speaker={speaker} />}
      </p>
      {explanation && <p className="whitespace-pre-wrap">{explanation.plainly}</p>}
      {options.map(({ id, label }) => {
        const meaning = explanation?.options.find((option) => option.id === id)?.meaning;
        return (
          meaning && (
            <p key={id}>
              <span className="mr-1 font-medium">{label}</span> <span className="text-muted">{meaning}</span>
            </p>
          )
        );
      })}
    </div>
  );
}

import { useTranslations } from "next-intl";
import { Time } from "@/components/ui/time";
import type { HistoryEntry } from "@/lib/domain/findings/board-view";
import { SelfCheckedMark } from "./marks";
import { useWords } from "./use-words";

function Entry({ entry: { kind, by, at, data } }: { entry: HistoryEntry }) {
  const t = useTranslations("board");
  const words = useWords();
  const { reason, control, expiresOn, selfChecked, request, from, to } = data;
  const placing = ({ severity, returnTo }: NonNullable<typeof from>) =>
    t("history.placing", { severity: t(`severities.${severity}`), ...returnTo });
  return (
    <li className="relative space-y-0.5 border-l pb-4 pl-4 last:border-transparent last:pb-0">
      <span aria-hidden className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-control" />
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span>
          {t.rich(`history.${kind}`, {
            name: words.name(by),
            day: expiresOn ? words.day(expiresOn) : "",
            b: (name) => <b className="font-medium">{name}</b>,
          })}
        </span>
        {selfChecked && <SelfCheckedMark plain />}
        <Time value={at} className="ml-auto text-muted text-xs" />
      </p>
      <div className="space-y-0.5 whitespace-pre-wrap text-muted">
        {from && to && <p>{`${placing(from)} → ${placing(to)}`}</p>}
        {reason && <p>{reason}</p>}
        {control && <p>{t("history.control", { control })}</p>}
        {request && <p>{t("history.request", { name: request.by, reason: request.reason })}</p>}
      </div>
    </li>
  );
}

export function FindingHistory({ history }: { history: HistoryEntry[] }) {
  return (
    <ol className="ml-1">
      {history.map((entry) => (
        <Entry key={entry.sequence} entry={entry} />
      ))}
    </ol>
  );
}

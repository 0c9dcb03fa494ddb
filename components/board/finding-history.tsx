import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ResetNote } from "@/components/people/reset-note";
import { Time } from "@/components/ui/time";
import type { HistoryEntry } from "@/lib/domain/findings/board-view";
import { SelfCheckedMark } from "./marks";
import { useWords } from "./use-words";

const BY_SCAN = [
  "finding.filed",
  "finding.resolved",
  "finding.reopened",
  "finding.amended",
  "tolerance.requested",
  "tolerance.lapsed",
] as const;

// A message cannot select on a word with a hyphen.
const CAUSES: Record<string, string> = { "lines-changed": "changed", "version-changed": "version" };

function Deed({ entry: { kind, by, data } }: { entry: HistoryEntry }) {
  const t = useTranslations();
  const words = useWords();
  const { expiresOn, assignee, scan, severity, cause, motion = "", feature = "", gate = 0 } = data;
  const values = {
    name: words.name(by),
    day: expiresOn ? words.day(expiresOn) : "",
    assignee: assignee?.name ?? "",
    severity: severity ? t(`board.severities.${severity}`) : "",
    cause: (cause && CAUSES[cause]) ?? cause ?? "",
    motion,
    feature,
    gate,
    b: (name: ReactNode) => <b className="font-medium">{name}</b>,
  };
  if (kind === "finding.assigned") return t.rich(`scans.assignee.${assignee ? "assigned" : "unassigned"}`, values);
  if (kind === "tolerance.lapsed" && !scan && cause !== "severity-rose")
    return t("register.lapsedBySnapshot", { cause: values.cause });
  const scanned = scan && BY_SCAN.find((deed) => deed === kind);
  return t.rich(scanned ? `scans.history.${scanned}` : `board.history.${kind}`, values);
}

function Entry({ entry }: { entry: HistoryEntry }) {
  const t = useTranslations("board");
  const { reason, control, selfChecked, request, from, to, scan } = entry.data;
  const placing = ({ severity, returnTo }: NonNullable<typeof from>) =>
    t("history.placing", { severity: t(`severities.${severity}`), ...returnTo });
  return (
    <li className="relative space-y-0.5 border-l pb-4 pl-4 last:border-transparent last:pb-0">
      <span aria-hidden className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-control" />
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span>
          <Deed entry={entry} />
        </span>
        {selfChecked && <SelfCheckedMark plain />}
        <Time value={entry.at} className="ml-auto text-muted text-xs" />
      </p>
      <ResetNote reset={entry.reset ?? null} />
      <div className="space-y-0.5 whitespace-pre-wrap text-muted">
        {from && to && <p>{`${placing(from)} → ${placing(to)}`}</p>}
        {scan && <p>{[scan.source, scan.branch].filter(Boolean).join(" · ")}</p>}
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
        <Entry key={`${entry.sequence} ${entry.kind}`} entry={entry} />
      ))}
    </ol>
  );
}

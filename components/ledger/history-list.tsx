import { SearchX } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { SelfCheckedMark } from "@/components/board/marks";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { History, HistoryLine } from "@/lib/domain/ledger/history";
import { entryHref, type HistoryParams, type HistoryPlace, historyHref } from "./history-address";
import { HistoryFilters } from "./history-filters";

type Props = { place: HistoryPlace; params: HistoryParams; history: History; timeZone: string };

const LINK = "underline decoration-line-strong underline-offset-2 hover:text-fg";

type LineProps = { line: HistoryLine; place: HistoryPlace; ofFinding: boolean; linked: boolean; timeZone: string };

function Line({ line, place, ofFinding, linked, timeZone }: LineProps) {
  const t = useTranslations("ledger");
  const { project } = place;
  const { sequence, sentence, details, heist, finding } = line;
  return (
    <li aria-current={linked || undefined} className="flex gap-3 px-4 py-2.5 aria-[current]:bg-accent-soft">
      <span className="min-w-7 text-right text-muted text-xs/5 tabular-nums">
        <span aria-hidden>{sequence}</span>
        <span className="sr-only">{t("entry", { sequence: String(sequence) })}</span>
      </span>
      <div className="wrap-anywhere min-w-0 flex-1 space-y-1">
        <p>
          {sentence} {line.selfChecked && <SelfCheckedMark plain />}
        </p>
        {details.length > 0 && <p className="whitespace-pre-wrap border-l-2 pl-2.5 text-muted">{details.join("\n")}</p>}
        <p className="flex flex-wrap gap-x-3 text-muted text-xs/6">
          <Link prefetch={false} href={entryHref(project, sequence)} title={t("linkToEntry")} className={LINK}>
            <Time value={line.at} timeZone={timeZone} />
          </Link>
          {heist && !place.heist && (
            <Link
              prefetch={false}
              href={historyHref({ project, heist: heist.slug })}
              className={`max-w-60 truncate ${LINK}`}
            >
              {heist.title}
            </Link>
          )}
          {finding && !ofFinding && (
            <Link prefetch={false} href={historyHref({ project }, { finding: finding.key })} className={LINK}>
              {t("ofFinding", { finding: finding.key })}
            </Link>
          )}
        </p>
      </div>
    </li>
  );
}

export function HistoryList({ place, params: { before, after, entry, ...filters }, history, timeZone }: Props) {
  const t = useTranslations("ledger");
  const { entries, newer, older, people, finding } = history;
  const turn = (label: string, cursor: HistoryParams, className?: string) => (
    <ButtonLink
      size="sm"
      prefetch={false}
      href={`${historyHref(place, { ...filters, ...cursor })}#entries`}
      className={className}
    >
      {label}
    </ButtonLink>
  );
  return (
    <Card flush id="entries" className="scroll-mt-4" aria-label={t("entries")}>
      <HistoryFilters place={place} filters={filters} people={people} />
      {entries.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title={t("noMatch")}
          description={t("noMatchHelp")}
          action={<ButtonLink href={historyHref(place, { finding: filters.finding })}>{t("clear")}</ButtonLink>}
        />
      ) : (
        <ol className="divide-y">
          {entries.map((line) => (
            <Line
              key={line.sequence}
              line={line}
              place={place}
              ofFinding={finding !== null}
              timeZone={timeZone}
              linked={String(line.sequence) === entry}
            />
          ))}
        </ol>
      )}
      {(newer !== null || older !== null) && (
        <nav aria-label={t("pages")} className="flex gap-2 border-t px-4 py-2">
          {newer !== null && turn(t("newer"), { after: String(newer) })}
          {older !== null && turn(t("older"), { before: String(older) }, "ml-auto")}
        </nav>
      )}
    </Card>
  );
}

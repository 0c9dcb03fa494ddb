import { Ban, CalendarX, CircleCheck, Clock, RefreshCw, ShieldCheck, ShieldOff, UsersRound } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { boardHref } from "@/components/board/board-address";
import { SelfCheckedMark, SeverityMark } from "@/components/board/marks";
import { useWords } from "@/components/board/use-words";
import { ResetNote } from "@/components/people/reset-note";
import { Badge } from "@/components/ui/badge";
import { CopyLink } from "@/components/ui/copy-link";
import { Time } from "@/components/ui/time";
import { locationOf } from "@/lib/domain/findings/finding";
import type { RegisterRow, Signed } from "@/lib/domain/tolerance/register";
import { registerHref } from "./register-address";

const LOOKS = {
  active: { tone: "info", icon: ShieldCheck },
  expiring: { tone: "warning", icon: Clock },
  expired: { tone: "danger", icon: CalendarX },
  revoked: { tone: "danger", icon: Ban },
  lapsed: { tone: "danger", icon: ShieldOff },
  renewed: { tone: "neutral", icon: RefreshCw },
  closed: { tone: "success", icon: CircleCheck },
} as const;

const LAPSES = ["severity-rose", "lines-changed", "version-changed", "ambiguous"] as const;

type Zoned = { timeZone: string };

function Words({ decidedBy, at, reason, reset, timeZone }: Signed & Zoned) {
  return (
    <div>
      <p className="whitespace-pre-wrap">{reason}</p>
      <p className="text-[0.8125rem] text-muted">
        <span className="font-medium text-fg">{decidedBy.name}</span> ({decidedBy.email}) ·{" "}
        <Time value={at} timeZone={timeZone} />
      </p>
      <ResetNote reset={reset} timeZone={timeZone} />
    </div>
  );
}

function Ending({ row: { status, ended, findingAsOf }, timeZone }: Zoned & { row: RegisterRow }) {
  const t = useTranslations("register");
  if (!ended) return null;
  const lapse = status === "lapsed" && LAPSES.find((cause) => cause === ended.reason);
  const how = status === "closed" ? findingAsOf.status : status;
  return (
    <p className="whitespace-pre-wrap border-l-2 pl-2 text-[0.8125rem] text-muted">
      {lapse ? t(`lapses.${lapse}`) : t("entry.ended", { how, name: ended.by ?? "" })} ·{" "}
      <Time value={ended.at} timeZone={timeZone} />
      {status === "revoked" && <span className="block">{ended.reason}</span>}
      <ResetNote reset={ended.reset} timeZone={timeZone} />
    </p>
  );
}

type Props = Zoned & { project: string; row: RegisterRow; children: ReactNode };

/** What was tolerated, why and by whom, and until when. `children` are the reader's moves. */
export function EntryRow({ project, row, timeZone, children }: Props) {
  const t = useTranslations();
  const words = useWords();
  const { finding, findingAsOf, status, first, control, requestedBy } = row;
  const location = locationOf(finding);
  return (
    <li className="wrap-anywhere grid gap-x-6 gap-y-2 px-4 py-3 lg:grid-cols-[minmax(0,4fr)_minmax(0,5fr)_12.5rem]">
      <div className="space-y-0.5">
        <Link
          href={boardHref({ project }, { finding: finding.key })}
          prefetch={false}
          data-entry={finding.key}
          className="font-medium hover:underline"
        >
          <span className="font-normal text-muted">{finding.key}</span> {finding.title}
        </Link>
        <p className="flex flex-wrap items-center gap-x-3 text-[0.8125rem] text-muted">
          <SeverityMark plain severity={finding.severity} />
          {findingAsOf.severity !== finding.severity && (
            <span>{t("register.entry.since", { severity: t(`board.severities.${findingAsOf.severity}`) })}</span>
          )}
          <span>
            #{finding.returnTo.feature} · {words.gate(finding.returnTo.gate)}
          </span>
          {location && <code className="font-mono text-xs">{location}</code>}
        </p>
      </div>
      <div className="space-y-2">
        {first && <Words {...first} timeZone={timeZone} />}
        <Words {...row} timeZone={timeZone} />
        {(control || requestedBy) && (
          <div className="whitespace-pre-wrap text-[0.8125rem] text-muted">
            {control && <p>{t("board.history.control", { control })}</p>}
            {requestedBy && <p>{t("register.entry.requestedBy", { name: requestedBy })}</p>}
          </div>
        )}
        <Ending row={row} timeZone={timeZone} />
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 lg:flex-col lg:flex-nowrap lg:items-start">
        <Badge {...LOOKS[status]}>{t(`register.statuses.${status}`)}</Badge>
        <span className="text-[0.8125rem] text-muted">
          {t(row.ended && status !== "expired" ? "register.entry.wasUntil" : "register.entry.until", {
            day: words.day(row.expiresOn),
          })}
        </span>
        {row.selfChecked && <SelfCheckedMark plain />}
        {row.awaitsSecond && (
          <Badge plain tone="warning" icon={UsersRound}>
            {t("register.entry.renewalWaits")}
          </Badge>
        )}
        {children}
        <CopyLink path={registerHref(project, { id: row.id })} className="lg:-ml-2" />
      </div>
    </li>
  );
}

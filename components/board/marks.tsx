import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleSlash,
  Flame,
  Hourglass,
  Info,
  ShieldCheck,
  Square,
  Triangle,
  UserRound,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import type { Severity } from "@/lib/domain/severity";
import { useWords } from "./use-words";

const FILLED = "[&>svg]:fill-current";

const SEVERITY_LOOKS = {
  critical: { tone: "danger", icon: Flame, className: FILLED },
  high: { tone: "danger", icon: Triangle, className: FILLED },
  medium: { tone: "warning", icon: Square, className: FILLED },
  low: { tone: "neutral", icon: Circle, className: FILLED },
  info: { tone: "neutral", icon: Info },
} as const;

const STATUS_LOOKS = {
  open: { tone: "neutral", icon: CircleDot },
  "fix-claimed": { tone: "info", icon: CircleDashed },
  resolved: { tone: "success", icon: CircleCheck },
  refuted: { tone: "neutral", icon: CircleSlash },
} as const;

export function SeverityMark({ severity, plain }: { severity: Severity; plain?: boolean }) {
  const t = useTranslations("board.severities");
  return (
    <Badge plain={plain} {...SEVERITY_LOOKS[severity]}>
      {t(severity)}
    </Badge>
  );
}

export function SelfCheckedMark({ plain }: { plain?: boolean }) {
  const t = useTranslations("board");
  return (
    <Badge plain={plain} tone="warning" icon={UserRound}>
      {t("selfChecked")}
    </Badge>
  );
}

/** Whether it is still there, and apart from that, whether it is tolerated. A dense row leaves "Open" unsaid. */
export function StatusMarks({ finding, plain }: { finding: FindingRow; plain?: boolean }) {
  const t = useTranslations("board");
  const second = useTranslations("register.second");
  const words = useWords();
  const { status, tolerance, requested, awaitsSecond, selfChecked } = finding;
  return (
    <>
      {!(plain && status === "open") && (
        <Badge plain={plain} {...STATUS_LOOKS[status]}>
          {t(`statuses.${status}`)}
        </Badge>
      )}
      {requested && (
        <Badge plain={plain} tone="warning" icon={Hourglass}>
          {t("requested")}
        </Badge>
      )}
      {awaitsSecond && (
        <Badge plain={plain} tone="warning" icon={UsersRound}>
          {second("mark")}
        </Badge>
      )}
      {tolerance && (
        <Badge plain={plain} tone="info" icon={ShieldCheck}>
          {t("toleratedBy", { name: words.deciders(tolerance), day: words.day(tolerance.expiresOn) })}
        </Badge>
      )}
      {(selfChecked || tolerance?.selfChecked) && <SelfCheckedMark plain={plain} />}
    </>
  );
}

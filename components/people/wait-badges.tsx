import {
  Armchair,
  ClipboardCheck,
  DoorOpen,
  Flag,
  Hourglass,
  MessageCircleQuestionMark,
  MessageSquare,
  SearchCheck,
  TriangleAlert,
  Undo2,
  UserRound,
  UsersRound,
  Wrench,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { WaitingHeist } from "@/lib/domain/people/waiting";

const LOOKS = {
  question: { tone: "info", icon: MessageCircleQuestionMark },
  stalled: { tone: "danger", icon: TriangleAlert },
  returns: { tone: "warning", icon: Undo2 },
  advice: { tone: "info", icon: MessageSquare },
  seat: { tone: "info", icon: Armchair },
  second: { tone: "warning", icon: UsersRound },
  tolerance: { tone: "warning", icon: Hourglass },
  assigned: { tone: "info", icon: UserRound },
  attest: { tone: "info", icon: ClipboardCheck },
  close: { tone: "neutral", icon: Flag },
  gate: { tone: "neutral", icon: DoorOpen },
  check: { tone: "neutral", icon: SearchCheck },
  fix: { tone: "neutral", icon: Wrench },
} as const;

export function WaitBadges({ waits }: Pick<WaitingHeist, "waits">) {
  const t = useTranslations("home.waits");
  return waits.map(({ kind, count }) => (
    <Badge key={kind} {...LOOKS[kind]}>
      {t(kind, { count })}
    </Badge>
  ));
}

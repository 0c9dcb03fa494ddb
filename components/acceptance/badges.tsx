import { CircleDashed, CircleSlash, Clock, Hand, Hourglass, LoaderCircle, Minus, Unplug } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Verdict } from "@/lib/domain/acceptance/steps";
import type { StepState } from "@/lib/domain/acceptance/view";

const LOOKS = {
  passed: { tone: "success" },
  failed: { tone: "danger" },
  lacked: { tone: "warning", icon: Unplug },
  incomplete: { tone: "warning" },
  running: { tone: "info", icon: LoaderCircle },
  queued: { tone: "info", icon: Clock },
  awaited: { tone: "info", icon: Hand },
  pending: { tone: "neutral", icon: CircleDashed },
  "not-run": { tone: "neutral", icon: CircleSlash },
  "not-asked": { tone: "neutral", icon: Minus },
} as const;

export function StepBadge({ state }: { state: StepState }) {
  const t = useTranslations("acceptance.states");
  return <Badge {...LOOKS[state]}>{t(state)}</Badge>;
}

export function RunBadge({ verdict }: { verdict: Verdict | null }) {
  const t = useTranslations("acceptance.verdicts");
  const look = verdict ? LOOKS[verdict === "lacked-environment" ? "lacked" : verdict] : null;
  return <Badge {...(look ?? { tone: "info", icon: Hourglass })}>{t(verdict ?? "none")}</Badge>;
}

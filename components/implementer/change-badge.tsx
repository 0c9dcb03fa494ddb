import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { ChangeState } from "@/lib/domain/implementer/change-view";

const TONE: Record<ChangeState, Tone> = {
  working: "info",
  failed: "danger",
  cancelled: "neutral",
  empty: "neutral",
  unfinished: "warning",
  "too-late": "warning",
  waiting: "info",
  taken: "success",
  overtaken: "warning",
  discarded: "neutral",
};

export function ChangeBadge({ state }: { state: ChangeState }) {
  return <Badge tone={TONE[state]}>{useTranslations("implementer.states")(state)}</Badge>;
}

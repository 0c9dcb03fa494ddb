import { useTranslations } from "next-intl";
import { RunLink } from "@/components/runs/run-link";
import type { Speaker } from "@/lib/domain/conversation/timeline";

/** The role, and the seat that filled it. It opens the run. */
export function Byline({ speaker: { runId, role, seat, model, holder } }: { speaker: Speaker }) {
  const t = useTranslations("conversation");
  const seats = useTranslations("seats.waiting");
  return (
    <RunLink runId={runId} className="wrap-anywhere font-normal text-muted text-xs">
      {t(`role.${role}`)}
      {seat && ` · ${model ?? holder ?? t(`seat.${seat}`)}`}
      {seat === "agent" && ` · ${seats("notEnforced")}`}
    </RunLink>
  );
}

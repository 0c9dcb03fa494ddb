import { useTranslations } from "next-intl";
import { RunLink } from "@/components/runs/run-link";
import type { Speaker } from "@/lib/domain/conversation/timeline";
import { describeSeat } from "@/lib/i18n/describe-seat";

/** The role, and the seat that filled it. It opens the run. */
export function Byline({ speaker: { runId, role, seat, model, holder } }: { speaker: Speaker }) {
  const t = useTranslations();
  return (
    <RunLink runId={runId} className="wrap-anywhere font-normal text-muted text-xs">
      {t(`conversation.role.${role}`)}
      {seat && ` · ${describeSeat(t, { seat, model: model ?? null, holder })}`}
    </RunLink>
  );
}

import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { LinkRow, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import type { RunRecord } from "@/lib/domain/runs/run-record";
import { RunStatus } from "./run-facts";

export function RunList({ runs, path }: { runs: RunRecord[]; path: string }) {
  const t = useTranslations("runs");
  const words = useTranslations("conversation");
  if (runs.length === 0) return <Card title={t("empty")} description={t("emptyText")} />;

  function detailOf({ seat, model, holder, attempts, inputTokens, outputTokens, estimated }: RunRecord) {
    const count = inputTokens + outputTokens;
    const tokens = count > 0 && `${t("tokens", { count })}${estimated ? ` ${t("estimated")}` : ""}`;
    const tries = attempts.length > 1 && t("attempts", { count: attempts.length });
    return [model ?? holder ?? (seat && words(`seat.${seat}`)), tokens, tries].filter(Boolean).join(" · ");
  }

  return (
    <Card flush title={t("title")}>
      <Rows>
        {runs.map((run) => (
          <LinkRow key={run.id} href={`${path}/${run.id}`} title={words(`role.${run.role}`)} detail={detailOf(run)}>
            <Time value={run.createdAt} format="relative" className="text-muted text-xs" />
            <RunStatus status={run.status} />
          </LinkRow>
        ))}
      </Rows>
    </Card>
  );
}

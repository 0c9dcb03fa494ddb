import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { AuditSummary } from "@/lib/domain/audit/audit-view";

const TONES = { passed: "success", findings: "danger", incomplete: "warning", none: "neutral" } as const;

export function VerdictBadge({ audit }: { audit: AuditSummary }) {
  const t = useTranslations("audit");
  const verdict = audit.verdict ?? "none";
  return (
    <>
      <Badge tone={TONES[verdict]}>{t(`verdicts.${verdict}`)}</Badge>
      {audit.attested && <Badge tone="info">{t("attested")}</Badge>}
    </>
  );
}

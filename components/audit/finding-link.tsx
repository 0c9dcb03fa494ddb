import Link from "next/link";
import { useTranslations } from "next-intl";
import { SeverityMark } from "@/components/board/marks";
import { Badge } from "@/components/ui/badge";
import type { FindingLine } from "@/lib/domain/audit/audit-view";

export function FindingLink({ project, finding }: { project: string; finding: FindingLine }) {
  const t = useTranslations();
  const { key, title, severity, status, tolerated, location } = finding;
  return (
    <p className="wrap-anywhere flex flex-wrap items-center gap-x-2 gap-y-1">
      <Link href={`/p/${project}/board?finding=${key}`} className="font-medium text-accent underline">
        {key} {title}
      </Link>
      <SeverityMark severity={severity} />
      <Badge>{t(`board.statuses.${status}`)}</Badge>
      {tolerated && <Badge tone="info">{t("audit.tolerated")}</Badge>}
      {location && <span className="font-mono text-muted text-xs">{location}</span>}
    </p>
  );
}

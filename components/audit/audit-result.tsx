import { useTranslations } from "next-intl";
import { Each } from "@/components/conversation/each";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import type { AuditView } from "@/lib/domain/audit/audit-view";
import type { AuditOutput } from "@/lib/domain/audit/result";
import { FindingLink } from "./finding-link";
import { RESULT_TONES } from "./result-tones";

const ROWS = "wrap-anywhere divide-y whitespace-pre-wrap *:space-y-1 *:px-4 *:py-3";

function Citation({ path, quote }: { path: string | null; quote: string | null }) {
  return path && <p className="border-l-2 pl-2 font-mono text-muted text-xs">{quote ? `${path}\n${quote}` : path}</p>;
}

/** The output as it was handed in. */
export function AuditResult({ project, audit, output }: { project: string; audit: AuditView; output: AuditOutput }) {
  const t = useTranslations("audit");
  const titleOf = (id: string) => audit.skill.checks.find((check) => check.id === id)?.title ?? id;
  return (
    <div className="flex flex-col gap-4">
      {audit.gaps.length > 0 && (
        <Notice tone="warning" title={t("incomplete")}>
          <Each of={audit.gaps} className="list-disc space-y-0.5 pl-4">
            {({ kind, subject }) => t(`gaps.${kind}`, { subject: titleOf(subject) })}
          </Each>
        </Notice>
      )}
      {audit.filed.length > 0 && (
        <Card title={t("filed")}>
          <Each of={audit.filed}>{(finding) => <FindingLink project={project} finding={finding} />}</Each>
        </Card>
      )}
      {output.rulings.length > 0 && (
        <Card flush title={t("earlier")}>
          <Each of={output.rulings} className={ROWS}>
            {({ finding, ruling, reason }) => (
              <>
                <p className="flex justify-between gap-3 font-medium">
                  {finding} {audit.earlier.find(({ key }) => key === finding)?.title}
                  <Badge plain tone={ruling === "open" ? "danger" : "success"}>
                    {t(`rulings.${ruling}`)}
                  </Badge>
                </p>
                <p>{reason}</p>
              </>
            )}
          </Each>
        </Card>
      )}
      {output.checks.length > 0 && (
        <Card flush title={t("checks")}>
          <Each of={output.checks} className={ROWS}>
            {(check) => (
              <>
                <p className="flex justify-between gap-3 font-medium">
                  {titleOf(check.id)}
                  <Badge plain tone={RESULT_TONES[check.result]}>
                    {t(`results.${check.result}`)}
                  </Badge>
                </p>
                {check.evidence && <p>{check.evidence}</p>}
                <Citation {...check} />
                <Each of={check.findings}>
                  {(finding) => (
                    <div className="space-y-1">
                      <p>{`${finding.title}\n${finding.evidence}`}</p>
                      <Citation {...finding} />
                    </div>
                  )}
                </Each>
              </>
            )}
          </Each>
        </Card>
      )}
      {output.examined.length > 0 && (
        <Card flush title={t("examined")}>
          <Each of={output.examined} className={ROWS}>
            {({ subject, how }) => (
              <>
                <p className="font-medium">
                  {t(`gaps.${audit.blindSpots.find((spot) => spot.subject === subject)?.kind ?? "unread"}`, {
                    subject,
                  })}
                </p>
                <p>{how}</p>
              </>
            )}
          </Each>
        </Card>
      )}
    </div>
  );
}

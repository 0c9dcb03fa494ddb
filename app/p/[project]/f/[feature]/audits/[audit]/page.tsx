import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { readAuditFileAction, recordAuditAction } from "@/app/p/[project]/audit-actions";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { AuditForm } from "@/components/audit/audit-form";
import { AuditResult } from "@/components/audit/audit-result";
import { FindingLink } from "@/components/audit/finding-link";
import { ScopeCard } from "@/components/audit/scope-card";
import { VerdictBadge } from "@/components/audit/verdict-badge";
import { SignatureName } from "@/components/board/signature-name";
import { Each } from "@/components/conversation/each";
import { gatesHref } from "@/components/gates/gates-address";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { readAudit } from "@/lib/operations/audit/read-audit";

type Props = { params: Promise<{ project: string; feature: string; audit: string }> };

export const generateMetadata = titled((t) => t("audit.title"));

export default async function AuditPage({ params }: Props) {
  const { project, feature, audit: number } = await params;
  const address = { project, feature, audit: number };
  const [person, language, t] = await Promise.all([signedIn(), getLocale(), getTranslations("audit")]);
  const { title, heist, obstacle, ...audit } = await load(readAudit, { ...address, language });
  const hindrance = audit.outdated ? ({ code: "audit-outdated", values: {} } as const) : obstacle;
  const gate = audit.verdict === "passed" ? 9 : 8;
  // Answers belong to the code and the criteria that they were given for.
  const judged = [audit.skill.sha256, ...(audit.snapshot ?? []).map(({ commit }) => commit)];
  const draftKey = ["audit", person.id, project, feature, ...judged].join(":");
  return (
    <Page width="wide">
      <PageHeader
        eyebrow={`${title} #${feature}`}
        title={t(audit.follows ? "reauditName" : "name", { number: audit.number })}
        description={
          <span className="flex flex-wrap items-center gap-2">
            <VerdictBadge audit={audit} />
            <span>
              <SignatureName of={audit.closedBy ?? audit.openedBy} /> ·{" "}
              <Time value={audit.closedAt ?? audit.openedAt} />
            </span>
          </span>
        }
        actions={
          <>
            <ButtonLink href={`/p/${project}/f/${feature}/audits`}>{t("all")}</ButtonLink>
            <ButtonLink
              variant={audit.output ? "primary" : "secondary"}
              href={gatesHref({ project, heist }, { feature, gate })}
            >
              {t("toGate", { gate })}
            </ButtonLink>
          </>
        }
      />
      {audit.closedBy?.kind === "token" && <Notice>{t("byToken")}</Notice>}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="flex flex-col gap-4 lg:sticky lg:top-16 lg:max-h-[calc(100dvh-5rem)] lg:overflow-y-auto">
          <ScopeCard audit={audit} read={readAuditFileAction.bind(null, address)} />
          {!audit.output && audit.known.length > 0 && (
            <Card title={t("known")} description={t("knownHelp")}>
              <Each of={audit.known}>{(finding) => <FindingLink project={project} finding={finding} />}</Each>
            </Card>
          )}
        </div>
        {audit.output ? (
          <AuditResult project={project} audit={audit} output={audit.output} />
        ) : hindrance ? (
          <Notice tone="warning">{describeRefusal(hindrance, language, "label")}</Notice>
        ) : (
          <AuditForm
            project={project}
            audit={audit}
            draftKey={draftKey}
            record={recordAuditAction.bind(null, address)}
          />
        )}
      </div>
    </Page>
  );
}

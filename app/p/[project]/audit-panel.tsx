import Link from "next/link";
import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { BranchForm } from "@/components/audit/branch-form";
import { OpenAudit } from "@/components/audit/open-audit";
import { VerdictBadge } from "@/components/audit/verdict-badge";
import { SignatureName } from "@/components/board/signature-name";
import { ButtonLink } from "@/components/ui/button-link";
import { Disclosure } from "@/components/ui/disclosure";
import { Time } from "@/components/ui/time";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { listAudits } from "@/lib/operations/audit/read-audit";
import { openAuditAction, setBranchAction } from "./audit-actions";

/** Gate 8 of one feature: its audits, the way to the next one, and where its code lies. */
export async function AuditPanel({ project, feature }: { project: string; feature: string }) {
  const place = { project, feature };
  const { audits, open, obstacle, branches } = await load(listAudits, place);
  const t = await getTranslations("audit");
  const here = `/p/${project}/f/${feature}/audits`;
  const again = audits.some(({ verdict }) => verdict === "passed" || verdict === "findings");
  return (
    <div className="flex flex-col gap-3">
      {obstacle ? (
        <p className="text-muted">{describeRefusal(obstacle, await getLocale(), "label")}</p>
      ) : (
        <div className="flex flex-wrap items-start gap-2">
          {open && (
            <ButtonLink variant="primary" href={`${here}/${open}`}>
              {t("panel.continue")}
            </ButtonLink>
          )}
          <OpenAudit open={openAuditAction.bind(null, place)} again={again} quiet={open !== null} />
        </div>
      )}
      {branches.length === 0 && <p className="text-muted">{t("attestedHelp")}</p>}
      {audits.length > 0 && (
        <ul aria-label={t("title")} className="divide-y rounded-md border">
          {audits.map((audit) => (
            <li key={audit.number} className="flex flex-wrap items-center gap-x-2 gap-y-1 px-3 py-2">
              <Link href={`${here}/${audit.number}`} className="font-medium text-accent underline">
                {t(audit.follows ? "reauditName" : "name", { number: audit.number })}
              </Link>
              <VerdictBadge audit={audit} />
              <span className="wrap-anywhere ml-auto text-muted text-xs">
                <SignatureName of={audit.closedBy ?? audit.openedBy} /> ·{" "}
                <Time value={audit.closedAt ?? audit.openedAt} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {obstacle?.code !== "needs-role" &&
        branches.map(({ repository, branch, base }) => (
          <Disclosure key={repository} summary={t("panel.lies", { repository, branch })}>
            <BranchForm branch={branch} base={base} save={setBranchAction.bind(null, { ...place, repository })} />
          </Disclosure>
        ))}
    </div>
  );
}

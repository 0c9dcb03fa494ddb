import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { acceptanceHref } from "@/components/acceptance/acceptance-address";
import { AttestForm } from "@/components/acceptance/attest-form";
import { RunBadge } from "@/components/acceptance/badges";
import { OutputLog } from "@/components/acceptance/output-log";
import { ReportHelp } from "@/components/acceptance/report-help";
import { RunFacts } from "@/components/acceptance/run-facts";
import { StepCard } from "@/components/acceptance/step-card";
import { UnmergedList } from "@/components/acceptance/unmerged-list";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import type { AcceptanceView, Awaited } from "@/lib/domain/acceptance/view";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { readHeistAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import type { Address } from "../../address";
import { attestAction, cancelAcceptanceAction } from "../actions";

export const generateMetadata = titled((t) => t("acceptance.title"));

async function HandIn({ project, run, awaited }: { project: string; run: AcceptanceView; awaited: Awaited }) {
  const { step, obstacle } = awaited;
  if (run.plan[step] === "reported") return <ReportHelp {...{ project, run, awaited }} />;
  if (obstacle) return <p className="text-muted">{describeRefusal(obstacle, await getLocale(), "label")}</p>;
  // Answers belong to the code that they were given for, and outlive a run that ended incomplete.
  const judged = [run.heist, run.feature, ...(run.snapshot?.map(({ commit }) => commit) ?? [run.id])];
  return (
    <AttestForm
      {...{ project, awaited }}
      feature={run.features[0]?.slug ?? awaited.returnable[0] ?? ""}
      draftKey={["acceptance", (await signedIn()).id, project, step, ...judged].join(":")}
      attest={attestAction.bind(null, { acceptanceId: run.id, step })}
    />
  );
}

export default async function AcceptanceRunPage({ params }: { params: Promise<Address & { number: string }> }) {
  const { project, heist, number } = await params;
  const run = await load(readHeistAcceptance, { project, heist, number, language: await getLocale() });
  const t = await getTranslations("acceptance");
  const { id, feature, verdict, cutShort, voided, awaited, steps } = run;
  return (
    <Page width="wide">
      <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
        <div className="min-w-0 grow basis-64">
          <p className="hidden text-muted print:block">{`${project} / ${heist}`}</p>
          <h2 className="wrap-anywhere font-semibold text-lg tracking-tight">
            {t(feature ? "gateName" : "sweepName", { number: run.number, feature: feature ?? "" })}
          </h2>
          <p role="status" className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
            <RunBadge verdict={verdict} />
            {t(`meanings.${cutShort ?? verdict ?? "none"}`, { kind: feature ? "gate" : "sweep" })}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 print:hidden">
          {run.mayCancel && (
            <FormDialog
              danger
              button={{ label: t("cancel.button") }}
              title={t("cancel.button")}
              description={t("cancel.help")}
              submitLabel={t("cancel.send")}
              onSubmit={cancelAcceptanceAction.bind(null, id)}
            />
          )}
          <ButtonLink href={acceptanceHref({ project, heist })}>{t("all")}</ButtonLink>
        </div>
      </div>
      {voided && <Notice tone="warning" title={t(`closing.sweep.${voided}`, { number: run.number })} />}
      {run.unmerged.length > 0 && (
        <Notice tone="warning" title={t("unmerged.title")}>
          <UnmergedList unmerged={run.unmerged} />
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="flex flex-col gap-4">
          <ol aria-label={t("stepList")} className="flex flex-col gap-3">
            {steps.map((step, index) => (
              <StepCard key={step.name} {...{ project, run, step }} number={index + 1}>
                {awaited?.step === step.name && <HandIn {...{ project, run, awaited }} />}
              </StepCard>
            ))}
          </ol>
          <OutputLog key={id} id={id} running={verdict === null && awaited === null} />
        </div>
        <RunFacts project={project} run={run} />
      </div>
    </Page>
  );
}

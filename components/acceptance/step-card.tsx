import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FindingLink } from "@/components/audit/finding-link";
import { SelfCheckedMark } from "@/components/board/marks";
import { Each } from "@/components/conversation/each";
import { ActivityLine } from "@/components/runs/activity-line";
import { RunLink } from "@/components/runs/run-link";
import { Time } from "@/components/ui/time";
import type { Cause } from "@/lib/domain/acceptance/record";
import { PART_OF } from "@/lib/domain/acceptance/steps";
import type { AcceptanceView, StepView } from "@/lib/domain/acceptance/view";
import { StepBadge } from "./badges";
import { EnvironmentEvidence, TestEvidence } from "./command-evidence";
import { JudgedEvidence } from "./judged-evidence";
import { Screenshots } from "./screenshots";

type Props = { project: string; run: AcceptanceView; step: StepView };

function CauseLine({ cause }: { cause: Cause }) {
  const t = useTranslations();
  if (cause.code === "refused") return <p>{cause.detail}</p>;
  if (cause.code !== "seat-failed") return <p>{t(`acceptance.causes.${cause.code}`)}</p>;
  return (
    <p>
      {t(`conversation.failure.${cause.failure.code}`)}{" "}
      <span className="font-mono text-xs">{cause.failure.detail}</span>
    </p>
  );
}

function Evidence({ project, run, step }: Props) {
  const t = useTranslations();
  const { result, findings, name, status } = step;
  const reviewer = status === "running" ? run.reviewer : null;
  const activity = reviewer?.attempts.at(-1)?.activity;
  const agentRunId = reviewer?.id ?? result.agentRunId;
  return (
    <>
      {activity && <ActivityLine activity={activity} />}
      {result.cause && <CauseLine cause={result.cause} />}
      {result.environment && <EnvironmentEvidence project={project} environment={result.environment} />}
      <TestEvidence project={project} result={result} />
      <Each of={findings} label={t("acceptance.findings")}>
        {(finding) => (
          <>
            <FindingLink project={project} finding={finding} />
            <p className="text-[0.8125rem] text-muted">{t("acceptance.returnsTo", finding.returnTo)}</p>
          </>
        )}
      </Each>
      <JudgedEvidence step={step} targets={run.targets} />
      <Screenshots captures={run.captures.filter((capture) => capture.step === name)} />
      {agentRunId && (
        <p className="text-[0.8125rem] text-muted print:hidden">
          <RunLink runId={agentRunId}>{t("acceptance.modelRun")}</RunLink>
        </p>
      )}
    </>
  );
}

/** One of the five steps. One that did not run has a dashed, empty frame, so that it cannot be taken for a pass. */
export function StepCard({ project, run, step, number, children }: Props & { number: number; children?: ReactNode }) {
  const t = useTranslations("acceptance");
  const { name, mode, by, endedAt, selfChecked } = step;
  const part = name === "review" || name === "ux" ? run.parts.find((one) => one.name === PART_OF[name]) : undefined;
  const idle = (view?: StepView) => !view || ["pending", "not-run", "not-asked"].includes(view.status);
  return (
    <li
      className={clsx(
        "wrap-anywhere min-w-0 break-inside-avoid rounded-lg border",
        idle(step) && idle(part) ? "border-dashed" : "bg-surface shadow-card",
      )}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-3">
        <div className="grow basis-40">
          <h3 className={clsx("font-semibold", idle(step) && "text-muted")}>{`${number}. ${t(`steps.${name}`)}`}</h3>
          {mode && !idle(step) && (
            <p className="text-[0.8125rem] text-muted">
              {mode === "here" ? t("modes.here") : by ? t(`by.${mode}`, { name: by.name }) : t(`due.${mode}`)}
              {endedAt && " · "}
              {endedAt && <Time value={endedAt} />}
            </p>
          )}
        </div>
        {selfChecked && <SelfCheckedMark />}
        <StepBadge state={step.status} />
      </div>
      {!(idle(step) && idle(part)) && (
        <div className="flex flex-col gap-3 border-t p-4 not-has-[*:not(:empty)]:hidden">
          {part && !idle(part) && (
            <section className="flex break-inside-avoid flex-col gap-2 rounded-md border p-3">
              <h4 className="flex items-center justify-between gap-3 font-medium">
                {t(`steps.${part.name}`)} <StepBadge state={part.status} />
              </h4>
              <Evidence project={project} run={run} step={part} />
            </section>
          )}
          <Evidence project={project} run={run} step={step} />
          {children}
        </div>
      )}
    </li>
  );
}

import { asPresentJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { countJobFault } from "@/lib/db/count-job-fault";
import { loadAcceptance } from "@/lib/db/load-acceptance";
import { isOutage, outlastOutage } from "@/lib/db/outage";
import type { AcceptanceRecord, Cause, StepResult } from "@/lib/domain/acceptance/record";
import { currentStep, type StepName } from "@/lib/domain/acceptance/steps";
import type { Language } from "@/lib/domain/language";
import { refusalIn } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { log } from "@/lib/log";
import { concludeAcceptance } from "@/lib/operations/acceptance/conclude";
import { giveUpAcceptance } from "@/lib/operations/acceptance/give-up";
import { agentActor, asAgent } from "@/lib/operations/acceptance/locked-run";
import { asEvidence, beginStep, endStep, type StepEnding } from "@/lib/operations/acceptance/record-step";
import { loadRunConfig } from "@/lib/operations/commands/stored-config";
import { cancelErrands } from "@/lib/operations/errands/cancel-errand";
import { restoredReader } from "@/lib/operations/repositories/run-snapshot";
import { suitesShareNetwork } from "@/lib/workspace/commands/run-suite";
import { withEnvironment } from "@/lib/workspace/live/with-environment";
import { followRun } from "./follow-run";
import { runStep, type Workplace } from "./run-step";

const runningIn = ({ steps }: AcceptanceRecord) => steps.find(({ status }) => status === "running");

const needsEnvironment = ({ plan }: AcceptanceRecord, step: StepName) =>
  plan.environment === "here" && step !== "suites" && step !== "scenarios";

/** Begins the next step if it is to run here, and no other job has. Suites that could reach the product wait until it is down. */
async function claimStep(id: string, jobId: string, { live, config }: Workplace) {
  const waits = live && (await suitesShareNetwork(config)) ? "suites" : null;
  return asAgent(id, async (context, run) => {
    const step = run.verdict || runningIn(run) ? null : currentStep(run);
    if (!step || step === waits || run.plan[step] !== "here") return null;
    await beginStep(context, run, step, jobId);
    return { run, step };
  });
}

/** Ends the step that this job is running. After a cancellation there is none, and nothing is written. */
function finishStep(id: string, jobId: string, ending: StepEnding) {
  const { agentRunId } = ending.result;
  const actor = agentRunId ? agentActor(agentRunId, "reviewer") : agentActor(id);
  // A step is never run twice, so what it found waits for a database that is away.
  return outlastOutage(() =>
    asAgent(
      id,
      async (context, run) => {
        const running = runningIn(run);
        if (running?.jobId !== jobId) return;
        await cancelErrands(context, { role: "reviewer", slot: id }, signatureOf(actor), "step-ended");
        await endStep(context, run, running.name, ending);
      },
      actor,
    ),
  );
}

function keepProgress(id: string, jobId: string, result: StepResult) {
  return outlastOutage(() =>
    asAgent(id, async ({ tx }) => {
      const data = { result: asPresentJson(asEvidence(result)) };
      await tx.acceptanceStep.updateMany({ where: { runId: id, jobId, status: "running" }, data });
    }),
  );
}

/** Runs steps until one is someone else's, or none is left. The environment is up only for as long as this lasts. */
async function runSteps(id: string, jobId: string, place: Workplace): Promise<void> {
  for (let next = await claimStep(id, jobId, place); next; next = await claimStep(id, jobId, place)) {
    const { run, step } = next;
    await restoredReader(run.snapshot ?? []);
    if (place.live || !needsEnvironment(run, step)) {
      await finishStep(id, jobId, await runStep(run, step, place));
      continue;
    }
    const { environment } = await withEnvironment(run.snapshot ?? [], place.config, place.following, async (live) => {
      await finishStep(id, jobId, await runStep(run, step, { ...place, live }));
      await runSteps(id, jobId, { ...place, live });
    });
    if (!environment.ready) await finishStep(id, jobId, { result: { environment } });
  }
}

function causeOf(err: unknown, id: string, language: Language): Cause {
  const refusal = refusalIn(err);
  if (refusal) return { code: "refused", detail: describeRefusal(refusal, language) };
  if (isOutage(err)) return { code: "interrupted" };
  log.error({ err, acceptanceId: id }, "a step of an acceptance run broke off");
  return { code: "internal" };
}

/**
 * Takes an acceptance run to its end, or to a step that has to be handed in. A job that comes a second time has lost its
 * first process, and the step that it was running is never tried again.
 */
export async function workAcceptance(id: string, jobId: string): Promise<void> {
  const { projectId, verdict } = await loadAcceptance(db(), id);
  if (verdict) return;
  await finishStep(id, jobId, { result: { cause: { code: "interrupted" } } });

  const project = await db().project.findUniqueOrThrow({ where: { id: projectId }, select: { language: true } });
  const language = project.language as Language;
  const config = await loadRunConfig(db(), projectId);
  const { following, stop } = followRun(id);
  try {
    const keep = (result: StepResult) => keepProgress(id, jobId, result);
    await runSteps(id, jobId, { config, language, following, keep, live: null });
  } catch (err) {
    await finishStep(id, jobId, { result: { cause: causeOf(err, id, language) } });
    // With no step to end, the fault lay between two. The queue brings the job back.
    if (currentStep(await loadAcceptance(db(), id)) && !following.signal.aborted) throw err;
  } finally {
    await stop();
  }
  if (currentStep(await loadAcceptance(db(), id)) === null) await concludeAcceptance(id);
}

const MOST_FAULTS = 5;

/** One try of the queue's. After a fault the job comes again, but only a database that is away is waited for without end. */
export async function tryAcceptance(id: string, job: { id: string }): Promise<void> {
  try {
    await workAcceptance(id, job.id);
  } catch (err) {
    if (isOutage(err) || (await countJobFault(job.id)) < MOST_FAULTS) throw err;
    await giveUpAcceptance(id, (language) => causeOf(err, id, language));
    log.error({ err, acceptanceId: id }, "an acceptance run kept breaking off, and was given up");
  }
}

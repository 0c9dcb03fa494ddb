import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/db/client";
import { type Answers, checkAnswersFit, type Gap, gapsIn } from "@/lib/domain/acceptance/answers";
import { uncoveredBy } from "@/lib/domain/acceptance/coverage";
import { demandsOf } from "@/lib/domain/acceptance/demands";
import type { AcceptanceRecord, Cause } from "@/lib/domain/acceptance/record";
import type { JudgedStep } from "@/lib/domain/acceptance/steps";
import type { Language } from "@/lib/domain/language";
import type { Problem } from "@/lib/domain/problem";
import { refuse, resultOf } from "@/lib/domain/refusal";
import type { FailureCode } from "@/lib/domain/runs/failure";
import type { Trace } from "@/lib/domain/runs/trace";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { translator } from "@/lib/i18n/translator";
import { asAgent } from "@/lib/operations/acceptance/locked-run";
import type { StepEnding } from "@/lib/operations/acceptance/record-step";
import { returnableIn } from "@/lib/operations/acceptance/returnable";
import { sittings } from "@/lib/operations/acceptance/reviewer-desk";
import { startErrand } from "@/lib/operations/errands/errand-rows";
import { restoredReader } from "@/lib/operations/repositories/run-snapshot";
import type { LiveBrowser } from "@/lib/workspace/live/browser";
import { workRun } from "../work-run";
import { drive } from "./driving";
import { reviewerBrief } from "./reviewer-brief";

export interface Judging {
  language: Language;
  browser: LiveBrowser | null;
  signal: AbortSignal;
}

const limitsFor = (items: number) => ({ steps: Math.min(30 + 10 * items, 400), characters: 400_000 });

/** It gets no job of its own, since only this process has the browser. */
function sendReviewer({ id, projectId, heistId, featureId, askedBy, snapshot }: AcceptanceRecord, step: JudgedStep) {
  const errand = { projectId, heistId, featureId: featureId ?? undefined, slot: id, sentBy: askedBy, snapshot };
  return asAgent(id, (context, { verdict }) =>
    verdict
      ? refuse("acceptance-ended")
      : startErrand({ ...context, startRun() {} }, { ...errand, role: "reviewer", subject: { step } }),
  );
}

async function hasReadCode(runId: string): Promise<boolean> {
  const attempts = await db().runAttempt.findMany({ where: { runId }, select: { trace: true } });
  const calls = attempts.flatMap(({ trace }) => (trace as Trace | null)?.toolCalls ?? []);
  return calls.some(({ tool, outcome }) => tool === "read_file" && outcome === "done");
}

async function causeOf(id: string): Promise<Cause | undefined> {
  const { status, failureCode, failureDetail } = await db().agentRun.findUniqueOrThrow({ where: { id } });
  if (status === "accepted") return undefined;
  if (status !== "failed") return { code: status === "cancelled" ? "cancelled" : "budget" };
  return { code: "seat-failed", failure: { code: failureCode as FailureCode, detail: failureDetail } };
}

const problemOf = ({ kind, subject }: Gap): Problem => ({
  code: "incomplete",
  path: kind === "no-scenario" ? "scenarios" : "answers",
  message: translator("en")(`acceptance.gaps.${kind}`, { subject }),
});

/** Has a model do one of steps 3 to 5. What it covered is taken from its tools, never from its word. */
export async function judgeHere(run: AcceptanceRecord, step: JudgedStep, judging: Judging): Promise<StepEnding> {
  const { language, browser, signal } = judging;
  const demands = demandsOf(run, step, language);
  const driven = browser && drive(browser, demands.items);
  const returnable = await returnableIn(db(), run.projectId);
  const equipment = {
    sections: await reviewerBrief(run, step, demands, { browser: browser !== null, returnable }),
    reader: await restoredReader(run.snapshot ?? []),
    tools: driven?.tools,
    limits: step === "scenarios" ? undefined : limitsFor(demands.items.length),
  };
  const agentRunId = await sendReviewer(run, step);

  async function gapsOf(given: Answers) {
    const done = { coverage: driven?.coverage(), readCode: await hasReadCode(agentRunId) };
    return [...gapsIn(given, demands), ...uncoveredBy(run, step, demands, given, done)];
  }

  let sentBack = false;
  async function check(given: Answers): Promise<Problem[]> {
    const screenshots = driven?.screenshots().map(({ number }) => number);
    const fits = await resultOf(async () => checkAnswersFit(given, demands, { screenshots, returnable }));
    // Gaps go back once. After that the step is recorded as incomplete, so that its findings are not lost.
    const gaps = sentBack ? [] : (await gapsOf(given)).filter(({ kind }) => kind !== "unsure");
    sentBack = true;
    if (fits.ok) return gaps.map(problemOf);
    const path = String(fits.refusal.values.field);
    return [{ code: "shape", path, message: describeRefusal(fits.refusal, "en") }, ...gaps.map(problemOf)];
  }

  const taken: Answers[] = [];
  sittings().set(agentRunId, { equipment, check, take: (given) => taken.push(given) });
  try {
    await workRun(agentRunId, { wait: (seconds) => sleep(seconds * 1000, null, { signal }).catch(() => null) });
  } finally {
    sittings().delete(agentRunId);
    await browser?.restore();
  }

  const cause = await causeOf(agentRunId);
  const given = cause ? undefined : taken.at(-1);
  const said = given ? { ...given, gaps: await gapsOf(given) } : { cause: cause ?? { code: "internal" as const } };
  const seen = driven && { coverage: driven.coverage(), consoleErrors: driven.consoleErrors() };
  // What axe found before the UX step, its own part has filed.
  const axe = step === "ux" && driven && { axe: driven.violations() };
  return { result: { ...said, ...seen, ...axe, agentRunId }, screenshots: driven?.screenshots() };
}

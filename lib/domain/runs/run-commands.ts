import type { Change } from "../heists/change";
import { type HeistState, openGrilling } from "../heists/heist-state";
import { refuse } from "../refusal";
import type { Failure } from "./failure";
import { stopRuns } from "./heist-runs";
import { isLive, type KeptOutput, type RunState } from "./run-state";

export function liveRun(heist: HeistState, runId: string): RunState {
  return heist.runs.find((run) => run.id === runId && isLive(run)) ?? refuse("run-not-live");
}

export function liveGrillingRun(heist: HeistState, runId: string) {
  const run = liveRun(heist, runId);
  const grilling = openGrilling(heist);
  return grilling && grilling.id === run.grillingId ? { run, grilling } : refuse("run-not-live");
}

/** From here on, every earlier attempt is outdated. */
export function beginAttempt({ heist }: Change, runId: string): void {
  const run = liveRun(heist, runId);
  run.status = "running";
  run.attempt += 1;
}

/** The attempt under way, if there is one, can no longer write. */
export function pauseRun({ heist, events }: Change, runId: string): void {
  const run = liveRun(heist, runId);
  run.status = "queued";
  events.push({ kind: "run.paused", subjectId: run.id, data: { role: run.role } });
}

export function acceptRun(change: Change, runId: string, kept: KeptOutput, outputHash: string): void {
  const run = liveRun(change.heist, runId);
  run.status = "accepted";
  run.output = kept;
  change.events.push({ kind: "run.accepted", subjectId: run.id, data: { role: run.role, task: run.task, outputHash } });
}

/** Nothing waits for an explanation, so one that fails holds nothing up. */
function stall(heist: HeistState, run: RunState): void {
  if (run.role !== "explainer") heist.stalledRunId = run.id;
}

export function failRun(change: Change, runId: string, { code, detail }: Failure): void {
  const run = liveRun(change.heist, runId);
  run.status = "failed";
  run.failure = { code, detail };
  stall(change.heist, run);
  change.events.push({ kind: "run.failed", subjectId: run.id, data: { role: run.role, code } });
}

export function cancelRun(change: Change, runId: string): void {
  const run = liveRun(change.heist, runId);
  stopRuns(change, "by-don");
  stall(change.heist, run);
}

/** What the run was for is still undone, so the heist starts a new one by itself. */
export function retryRun({ heist }: Change, runId: string): void {
  if (heist.stalledRunId !== runId) refuse("run-not-stalled");
  heist.stalledRunId = null;
}

/** The Don can do without a judgement of the queue, without the scout, and without a redraft. */
export function maySkip(heist: HeistState): boolean {
  const { draft, signed } = heist.contract;
  return heist.due?.role === "scout" || (draft ?? signed) !== null || (openGrilling(heist)?.judgementDue ?? false);
}

export function skipJudgement(change: Change, runId: string): void {
  const { heist, events } = change;
  retryRun(change, runId);
  if (!maySkip(heist)) refuse("not-a-judgement");
  const grilling = openGrilling(heist);
  const outside = heist.due?.role === "drafter" ? "heist.drafter-skipped" : "heist.scout-skipped";
  if (grilling) grilling.judgementDue = false;
  else heist.due = null;
  events.push({ kind: grilling ? "queue.judgement-skipped" : outside, subjectId: runId });
}

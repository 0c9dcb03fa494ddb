import type { Change } from "../heists/change";
import { type HeistState, openGrilling } from "../heists/heist-state";
import { refuse } from "../refusal";
import type { Failure } from "./failure";
import { stopRuns } from "./heist-runs";
import { isLive } from "./run-state";

export function liveRun(heist: HeistState, runId: string) {
  const run = heist.runs.find(({ id }) => id === runId);
  const grilling = openGrilling(heist);
  return run && grilling && isLive(run) ? { run, grilling } : refuse("run-not-live");
}

/** From here on, every earlier attempt is outdated. */
export function beginAttempt({ heist }: Change, runId: string): void {
  const { run } = liveRun(heist, runId);
  run.status = "running";
  run.attempt += 1;
}

export function failRun(change: Change, runId: string, { code, detail }: Failure): void {
  const { run, grilling } = liveRun(change.heist, runId);
  run.status = "failed";
  run.failure = { code, detail };
  grilling.stalledRunId = run.id;
  change.events.push({ kind: "run.failed", subjectId: run.id, data: { role: run.role, code } });
}

export function cancelRun(change: Change, runId: string): void {
  const { grilling } = liveRun(change.heist, runId);
  stopRuns(change, "by-don");
  grilling.stalledRunId = runId;
}

function clearStall(heist: HeistState, runId: string) {
  const grilling = openGrilling(heist);
  if (!grilling || grilling.stalledRunId !== runId) return refuse("run-not-stalled");
  grilling.stalledRunId = null;
  return grilling;
}

/** What the run was for is still undone, so the heist starts a new one by itself. */
export function retryRun({ heist }: Change, runId: string): void {
  clearStall(heist, runId);
}

export function skipJudgement({ heist, events }: Change, runId: string): void {
  const grilling = clearStall(heist, runId);
  if (!grilling.judgementDue) refuse("not-a-judgement");
  grilling.judgementDue = false;
  events.push({ kind: "queue.judgement-skipped", subjectId: runId });
}

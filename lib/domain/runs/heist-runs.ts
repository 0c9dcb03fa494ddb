import type { Task } from "../grilling/brief";
import type { Change } from "../heists/change";
import type { GrillingState, HeistState } from "../heists/heist-state";
import { isLive, type KeptOutput, type RunRole, type RunState } from "./run-state";

export function acceptedRuns(heist: HeistState, grilling: GrillingState): RunState[] {
  return heist.runs.filter(({ grillingId, status }) => grillingId === grilling.id && status === "accepted");
}

/** The proposal, the attack and the synthesis, as far as they exist. */
export function outputsOf(heist: HeistState, grilling: GrillingState): KeptOutput {
  return Object.assign({}, ...acceptedRuns(heist, grilling).map(({ output }) => output));
}

export function startRun(
  change: Change,
  grilling: GrillingState | null,
  role: RunRole,
  task: Task | null = null,
): RunState {
  const fresh = { status: "queued", attempt: 0, output: null, failure: null, questionId: null } as const;
  const run: RunState = { id: change.newId(), grillingId: grilling?.id ?? null, role, task, ...fresh };
  change.heist.runs.push(run);
  change.events.push({ kind: "run.queued", subjectId: run.id, data: { role, task } });
  return run;
}

/** Cancels the agent at work, so that whatever it returns is discarded, and forgets a stalled one. */
export function stopRuns({ heist, events }: Change, why: string): void {
  for (const run of heist.runs.filter(isLive)) {
    run.status = "cancelled";
    events.push({ kind: "run.cancelled", subjectId: run.id, data: { role: run.role, why } });
  }
  heist.stalledRunId = null;
}

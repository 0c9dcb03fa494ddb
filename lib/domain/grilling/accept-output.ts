import type { Change } from "../heists/change";
import type { GrillingState } from "../heists/heist-state";
import { keyOf } from "../questions/question-state";
import { queueDrafts, queueOf, withdrawWaiting } from "../questions/queue";
import { acceptRun, liveGrillingRun } from "../runs/run-commands";
import type { KeptOutput } from "../runs/run-state";
import type { CheckedOutput } from "./check-output";
import type { IdeaVerdict, OrchestratorOutput } from "./outputs";

function dropSettled(change: Change, grilling: GrillingState, settled: OrchestratorOutput["settled"]): void {
  for (const question of queueOf(change.heist)) {
    const reason = settled.find(({ key }) => key === keyOf(question))?.reason;
    if (reason === undefined) continue;
    Object.assign(question, { status: "dropped", reason, droppedAt: grilling.revision });
    change.events.push({ kind: "question.dropped", subjectId: question.id, data: { reason } });
  }
}

function giveVerdict(change: Change, grilling: GrillingState, runId: string, verdict: IdeaVerdict): void {
  const refinedObjective = verdict.result === "CHALLENGE" ? verdict.refinedObjective : null;
  grilling.verdict = { ...verdict, refinedObjective };
  change.events.push({ kind: "grilling.verdict-given", subjectId: runId, data: grilling.verdict });
  if (verdict.result !== "REJECT") return;
  grilling.outcome = "rejected";
  withdrawWaiting(change, "rejected");
}

function kept(output: CheckedOutput): KeptOutput {
  switch (output.role) {
    case "orchestrator":
      return { verdict: output.verdict };
    case "proposer":
      return { proposal: output.proposal };
    case "devils-advocate":
      return { critique: output.critique };
    case "synthesizer":
      return { synthesis: output.synthesis };
  }
}

/** Takes an output that has passed `checkOutput`. */
export function acceptOutput(change: Change, runId: string, output: CheckedOutput, outputHash: string): void {
  const { run, grilling } = liveGrillingRun(change.heist, runId);
  acceptRun(change, runId, kept(output), outputHash);

  if (output.role === "orchestrator") dropSettled(change, grilling, output.settled);
  queueDrafts(change, grilling, run, output.questions);
  grilling.judgementDue = false;
  if (output.role === "orchestrator" && output.verdict) giveVerdict(change, grilling, run.id, output.verdict);
}

import { type Change, moveToPhase } from "../heists/change";
import { type GrillingState, type HeistState, openGrilling } from "../heists/heist-state";
import { requireActive } from "../heists/lifecycle";
import { withdrawWaiting } from "../questions/queue";
import { refuse } from "../refusal";
import { stopRuns } from "../runs/heist-runs";
import type { Consent } from "./conclusions";
import { drawConclusions } from "./draw-conclusions";

export function startGrilling(change: Change, earlierObjections: string[] = []): void {
  const { heist } = change;
  const id = change.newId();
  const number = (heist.grillings.at(-1)?.number ?? 0) + 1;
  heist.grillings.push({
    id,
    number,
    objective: heist.objective,
    earlierObjections,
    step: "idea",
    outcome: null,
    revision: 0,
    judgementDue: false,
    settledByDon: false,
    verdict: null,
    conclusions: null,
  });
  moveToPhase(change, "grilling");
  change.events.push({ kind: "grilling.started", subjectId: id, data: { number } });
}

export function maySettleIdea(heist: HeistState): boolean {
  const grilling = openGrilling(heist);
  return heist.status === "active" && grilling?.step === "idea" && !grilling.settledByDon;
}

/** "The idea is settled": nothing more is asked about it, and the orchestrator gives its verdict. */
export function settleIdea(change: Change): void {
  requireActive(change.heist);
  const grilling = openGrilling(change.heist);
  if (!grilling || !maySettleIdea(change.heist)) refuse("idea-step-over");
  stopRuns(change, "idea-settled");
  withdrawWaiting(change, "unasked");
  grilling.settledByDon = true;
  grilling.judgementDue = false;
  change.events.push({ kind: "grilling.idea-settled", subjectId: grilling.id });
}

export function conclude(change: Change, grilling: GrillingState, consent: Consent | null): void {
  const conclusions = drawConclusions(change.heist, grilling, consent);
  grilling.outcome = "concluded";
  grilling.conclusions = conclusions;
  const data = { endedBecause: conclusions.endedBecause };
  change.events.push({ kind: "grilling.concluded", subjectId: grilling.id, data });
  change.checkpoints.push({ phase: "grilling", status: "completed", nextAction: "sit-down" });
  moveToPhase(change, "sit-down");
}

/** After the synthesis. A Best Available Consensus has no conclusions until the Don takes it. */
export function endGrilling(change: Change, grilling: GrillingState): void {
  if (drawConclusions(change.heist, grilling, null).endedBecause === "single-pass-complete") {
    conclude(change, grilling, null);
  } else {
    grilling.outcome = "best-available";
    change.events.push({ kind: "grilling.best-available", subjectId: grilling.id });
  }
}

export function startOver(change: Change, grilling: GrillingState, donsWords: string | null): void {
  const { unresolved } = drawConclusions(change.heist, grilling, null);
  grilling.outcome = "started-over";
  startGrilling(change, [...unresolved.map(({ title }) => title), ...(donsWords ? [donsWords] : [])]);
}

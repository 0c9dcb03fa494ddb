import { advance } from "../grilling/advance";
import type { Change } from "../heists/change";
import type { HeistState } from "../heists/heist-state";
import { askOutsideQuestion } from "../questions/outside-question";
import type { GateSubject } from "../questions/question-state";
import { ask, pendingQuestion, queueGate, withdraw } from "../questions/queue";
import { isLive } from "../runs/run-state";

export const hasGates = ({ phase }: Pick<HeistState, "phase">) => phase === "build" || phase === "sweep";

/** Whether a question is still about a gate that is ready, and in the feature's present words. */
export function isStillReady(asked: GateSubject, ready: GateSubject[]): boolean {
  const words = ({ featureId, gate, title, criteria, side, declares, skipsAudit }: GateSubject) =>
    JSON.stringify([featureId, gate, title, criteria, side, declares, skipsAudit]);
  return ready.some((subject) => subject.featureId === asked.featureId && words(subject) === words(asked));
}

/**
 * Keeps the Don's question in step with the gates that are `ready` for them. Only one is ever stored, and only when
 * the heist has nothing else to ask, so an amendment goes first.
 */
export function confirmGates(change: Change, ready: GateSubject[]): void {
  const { heist } = change;
  const pending = pendingQuestion(heist);
  const asked = pending?.subject;
  if (asked && !isStillReady(asked, ready)) {
    withdraw(change, pending, "gate-moved");
  }
  advance(change);
  const [next] = ready;
  const busy = pendingQuestion(heist) || heist.stalledRunId || heist.runs.some(isLive);
  if (next && !busy && heist.status === "active") ask(change, queueGate(change, next));
  askOutsideQuestion(change);
}

import { hasGates } from "../gates/confirmation";
import { advance } from "../grilling/advance";
import { askOutsideQuestion } from "../questions/outside-question";
import type { Change } from "./change";
import type { HeistState } from "./heist-state";

export type Command = (change: Change) => void;

/**
 * Applies a command to a copy of the heist, and then whatever follows from it: the next question or the next run.
 * A command never names what comes next, so no order of commands can skip a step or do one twice.
 */
export function decide(heist: HeistState, command: Command, newId: () => string): Change {
  const change: Change = { heist: structuredClone(heist), events: [], checkpoints: [], newId };
  command(change);
  advance(change);
  // With gates, `confirmGates` has yet to ask.
  if (!hasGates(change.heist)) askOutsideQuestion(change);
  return change;
}

import type { Gate } from "../gates/gates";
import type { GateStanding } from "../gates/standing";

export const MOST_RETURNS_ALLOWED = 20;

/** What has happened at one gate of one feature since the implementer first worked there. */
export interface ReturnFacts {
  /** Its submitted changes, the oldest first. `reopened`: a fix whose finding was opened again. */
  changes: { number: number; at: Date; reopened: boolean }[];
  /** Each "not met" there, and each finding that was filed to return there. */
  setbacks: Date[];
  /** The feature's passes, at any gate. */
  passes: { gate: number; at: Date }[];
  /** A person has said to go on after this change. */
  leaveAfter: number;
}

/** How many changes came back. One counts once, however many findings it drew. Getting past the gate starts afresh. */
export function countReturns(gate: number, { changes, setbacks, passes, leaveAfter }: ReturnFacts): number {
  // An audit records a pass even when its findings hold the gate, so only a later gate's shows that 8 was left behind.
  const cleared = passes.filter((pass) => pass.gate >= gate && pass.gate !== 8);
  return changes.filter(({ number, at, reopened }, index) => {
    if (number <= leaveAfter || cleared.some((pass) => pass.at >= at)) return false;
    const next = changes[index + 1]?.at;
    return reopened || setbacks.some((setback) => setback >= at && (!next || setback < next));
  }).length;
}

/** Nobody is asked about a gate at which someone has since done the work by hand. */
export const needsWork = ({ state, blocking, claimed }: GateStanding) => state === "open" || blocking > claimed;

/** The other gates are a person's word or an acceptance run, with no code of their own. */
export const takesCode = (gate: Gate) => ![1, 2, 9, 11, 18].includes(gate);

import { type Closing, missingFrom, type SweepState } from "../acceptance/closing";
import { ACCEPTANCE_GATE } from "../acceptance/steps";
import type { HeistStatus } from "../heists/heist-state";
import { refuse } from "../refusal";
import type { Gate } from "./gates";
import type { GatedFeature } from "./moves";
import { currentGate, type GateStanding, type GateState } from "./standing";

/** With neither, the question is whether it may ship. */
export interface Ask {
  /** Only that no finding blocks. */
  findings: boolean;
  /** Only the gates up to this one. */
  through?: Gate;
}

/** Why the code that was asked about is not the code that a pass judged. */
export type Drift =
  { code: "other-code"; path: string; count: number } | { code: "other-report"; commit: string } | { code: "unpinned" };

export type Blocker =
  | { code: "no-features" | "amendment" }
  | { code: "inactive"; status: HeistStatus }
  | { code: "findings"; count: number }
  | { code: "removed"; feature: string }
  | { code: "gate"; feature: string; gate: Gate; state: GateState }
  | { code: "reaudit"; feature: string; path: string }
  | { code: "unmerged"; feature: string; repository: string }
  | { code: "sweep"; state: SweepState }
  | { code: "not-swept"; commit: string }
  | ({ feature: string; gate: Gate } & Drift);

export function checkAsk({ findings, through }: Ask): void {
  if (findings && through) refuse("findings-or-through", { field: "through" });
}

export const lastGateOf = ({ through }: Ask): Gate => through ?? ACCEPTANCE_GATE;

export const asksAll = (ask: Ask) => !ask.findings && lastGateOf(ask) === ACCEPTANCE_GATE;

/** Work that was tabled or abandoned does not ship, whatever it had passed. */
export function statusBlockers(status: HeistStatus, ask: Ask): Blocker[] {
  return ask.findings || status === "active" || status === "closed" ? [] : [{ code: "inactive", status }];
}

export function gateBlockers({ slug: feature, removed, gates }: GatedFeature, ask: Ask): Blocker[] {
  if (removed) return [{ code: "removed", feature }];
  const current = ask.findings ? undefined : currentGate(gates.slice(0, lastGateOf(ask)));
  return current ? [{ code: "gate", feature, gate: current.number, state: current.state }] : [];
}

/**
 * The passes of which one must have judged the code that is asked about: the last one asked for, or a later one. Earlier
 * gates judged earlier code by their nature, and gates 1 and 2 judge none.
 */
export function vouchingPasses(gates: GateStanding[], ask: Ask): GateStanding[] {
  const passed = gates.filter(({ number, state }) => state === "passed" && number > 2);
  const last = passed.findLastIndex(({ number }) => number <= lastGateOf(ask));
  return ask.findings || last < 0 ? [] : passed.slice(last);
}

/** All that keeps a heist from closing keeps it from shipping. */
export function closingBlockers(closing: Closing, features: GatedFeature[]): Blocker[] {
  const stateAt = (slug: string, gate: Gate) => features.find((one) => one.slug === slug)?.gates[gate - 1]?.state;
  const unfinished = closing.unfinished.map(
    ({ feature, gate }): Blocker => ({ code: "gate", feature, gate, state: stateAt(feature, gate) ?? "open" }),
  );
  const blockers = {
    features: unfinished.length > 0 ? unfinished : [{ code: "no-features" }],
    findings: [{ code: "findings", count: closing.blocked.reduce((sum, { count }) => sum + count, 0) }],
    sweep: [{ code: "sweep", state: closing.sweep.state }],
    merged: closing.unmerged.map((one) => ({ code: "unmerged", ...one })),
    amendment: [{ code: "amendment" }],
  } satisfies Record<string, Blocker[]>;
  return missingFrom(closing).flatMap((item): Blocker[] => blockers[item]);
}

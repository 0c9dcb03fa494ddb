import { may, type Permission, rightsTo } from "../access";
import type { Occasion } from "../findings/finding";
import { type Independence, independenceFrom } from "../findings/independence";
import type { HeistStatus } from "../heists/heist-state";
import { type Refusal, type RefusalCode, refuse } from "../refusal";
import type { Signature } from "../signature";
import type { Gate } from "./gates";
import { currentGate, type GateFacts, type GateStanding, isCleared, maySkip } from "./standing";

export const GATE_MOVES = {
  submit: "implement",
  judge: "check",
  skip: "check",
  unskip: "check",
} as const satisfies Record<string, Permission>;
export type GateMove = keyof typeof GATE_MOVES;

/** The gates that need no submission, and the role of the person who confirms each. */
export const CONFIRMED_BY: Partial<Record<Gate, "owner" | "engineer">> = {
  1: "owner",
  2: "owner",
  9: "engineer",
  11: "owner",
};

/** Work is handed in past gates 9 and 11 before they are confirmed, but not before the specification is. */
export const isSteppedOver = (gate: Gate) => gate > 2 && gate in CONFIRMED_BY;

/** What a verdict rests on. Gate 8 takes a whole audit, and gate 18 an acceptance run. */
export type Basis = "plain" | "audit" | "acceptance";

/** Someone who submitted a gate, or claimed a fix for a finding that returns to it. */
export type Writer = Signature & { gate: Gate; claim: boolean };

export interface GatedFeature extends GateFacts {
  slug: string;
  /** By an amendment of the contract. */
  removed: boolean;
  /** Whether the project lists any paths as frontend or docs. */
  hasListedPaths?: boolean;
  /** Of the heist that answers for it now. */
  heistStatus: HeistStatus;
  gates: GateStanding[];
  writers: Writer[];
}

/** Whoever wrote the work cannot check it. Gates 1 and 2 judge the specification, so code does not count there. */
export const authorsAt = (gate: Gate, writers: readonly Writer[]) =>
  writers.filter((writer) => (gate > 2 ? writer.gate > 2 : writer.gate <= 2 && !writer.claim));

export function independenceAt(gate: Gate, writers: readonly Writer[], occasion: Occasion): Independence {
  return independenceFrom(authorsAt(gate, writers), occasion);
}

export function standingAt({ gates }: Pick<GatedFeature, "gates">, gate: number): GateStanding {
  return gates[gate - 1] ?? refuse("not-found");
}

/** A re-audit follows a claimed fix, which stands in for a new submission. */
export function submissionJudged(
  feature: Pick<GatedFeature, "gates" | "records">,
  gate: Gate,
  basis: Basis,
): string | null {
  const { submissionId } = standingAt(feature, gate);
  if (submissionId || basis !== "audit") return submissionId;
  return feature.records.findLast((record) => record.gate === gate && record.kind === "submitted")?.id ?? null;
}

/** An imported pass has no submission behind it, and its code can be audited all the same. */
export function isAuditable(feature: Pick<GatedFeature, "gates" | "records">): boolean {
  const verdict = feature.records.findLast(({ gate, kind }) => gate === 8 && (kind === "met" || kind === "not-met"));
  return verdict?.kind === "met" || submissionJudged(feature, 8, "audit") !== null;
}

const SETTLED = { returned: "gate-returned", "not-applicable": "gate-not-applicable", passed: "gate-passed" } as const;

function settled({ state }: GateStanding): RefusalCode | null {
  return state === "returned" || state === "not-applicable" || state === "passed" ? SETTLED[state] : null;
}

function againstVerdict(feature: GatedFeature, standing: GateStanding, occasion: Occasion, basis: Basis) {
  const { number, state } = standing;
  const { actor } = occasion;
  const confirmer = CONFIRMED_BY[number];
  if (number === 8 && basis !== "audit") return "gate-needs-audit";
  if (number === 18 && basis !== "acceptance") return "gate-needs-acceptance";
  if (confirmer && actor.token) return "needs-person";
  if (confirmer && !actor.roles.includes(confirmer)) return `gate-needs-${confirmer}` as const;
  if (independenceAt(number, feature.writers, occasion) === "barred") return "own-work";
  // An audit may be repeated, and its own findings may already hold the gate.
  if (settled(standing) && (basis !== "audit" || state === "not-applicable")) return settled(standing);
  if (!feature.gates.slice(0, number - 1).every(isCleared)) return "gate-waiting";
  if (confirmer || basis === "acceptance") return null;
  return (basis === "audit" ? isAuditable(feature) : standing.submissionId) ? null : "gate-not-submitted";
}

function ruleAgainst(move: GateMove, feature: GatedFeature, gate: Gate, occasion: Occasion, basis: Basis) {
  const standing = standingAt(feature, gate);
  if (feature.removed) return "feature-removed";
  if (feature.heistStatus !== "active") return "heist-not-active";
  if (move === "judge") return againstVerdict(feature, standing, occasion, basis);
  if (move === "submit") {
    const handedIn = (one: GateStanding) =>
      isCleared(one) || ((one.submissionId || isSteppedOver(one.number)) && one.state !== "returned");
    const inTurn = feature.gates.slice(0, gate - 1).every(handedIn);
    return settled(standing) ?? (inTurn ? (standing.passId ? "gate-passed" : null) : "gate-waiting");
  }
  if (occasion.actor.token) return "needs-person";
  if (move === "unskip") return standing.markId ? null : "gate-not-marked";
  if (!maySkip(gate, feature)) return gate === 8 || gate === 9 ? "gate-guards-code" : "gate-never-skipped";
  return settled(standing) ?? (independenceAt(gate, feature.writers, occasion) === "barred" ? "own-work" : null);
}

/** Why the actor may not make this move now, or null. The operations enforce it and the gate's panel explains it. */
export function gateObstacle(
  move: GateMove,
  feature: GatedFeature,
  gate: Gate,
  occasion: Occasion,
  basis: Basis = "plain",
): Refusal | null {
  const permission = GATE_MOVES[move];
  if (!may(occasion.actor, permission)) {
    return { code: "needs-role", values: { permission, roles: rightsTo(permission).roles.join(", ") } };
  }
  const code = ruleAgainst(move, feature, gate, occasion, basis);
  const earlier = currentGate(feature.gates)?.number ?? gate;
  return code && { code, values: { feature: feature.slug, gate, earlier, status: feature.heistStatus } };
}

export function checkGateMove(...words: Parameters<typeof gateObstacle>): { selfChecked: boolean } {
  const [move, { writers }, gate, occasion] = words;
  const obstacle = gateObstacle(...words);
  if (obstacle) refuse(obstacle.code, obstacle.values);
  const checks = move === "judge" || move === "skip";
  return { selfChecked: checks && independenceAt(gate, writers, occasion) === "self-checked" };
}

/** The gates of one action. Those after the first that do not apply are stepped over. */
export function gatesOfSpan({ gates }: Pick<GatedFeature, "gates">, first: Gate, through: number = first): Gate[] {
  if (through < first) refuse("below-limit", { field: "through", limit: first, actual: through });
  const later = gates.slice(first, through).filter(({ state }) => state !== "not-applicable");
  return [first, ...later.map(({ number }) => number)];
}

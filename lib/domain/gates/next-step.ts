import type { Gate } from "./gates";
import { CONFIRMED_BY, type GatedFeature, isAuditable } from "./moves";
import { currentGate, type GateStanding } from "./standing";

/** What is to be done at a feature's first uncleared gate, the most pressing first. */
const STEPS = [
  "fix",
  "recheck",
  "don",
  "owner",
  "engineer",
  "check",
  "audit",
  "submit",
  "acceptance",
  "accepting",
] as const;
export type GateStep = (typeof STEPS)[number];

export interface NextStep {
  feature: string;
  gate: Gate;
  step: GateStep;
}

interface Progress extends Pick<GatedFeature, "slug" | "removed" | "gates" | "records"> {
  /** Whether the Don wrote the work that its first uncleared gate judges. */
  donBarred: boolean;
  /** Whether an acceptance run of it is under way. */
  accepting: boolean;
}

function stepAt({ number, state, blocking, claimed }: GateStanding, feature: Progress): GateStep {
  const { donBarred, accepting } = feature;
  if (state === "returned") return claimed < blocking ? "fix" : "recheck";
  if (number === 18) return accepting ? "accepting" : "acceptance";
  const confirmer = CONFIRMED_BY[number];
  if (confirmer) return confirmer === "owner" && !donBarred ? "don" : confirmer;
  if (number === 8) return isAuditable(feature) ? "audit" : "submit";
  return state === "open" ? "submit" : "check";
}

/** The one thing to do next among these features, or null when all of them have cleared every gate. */
export function nextStep(features: Progress[]): NextStep | null {
  const steps = features.flatMap((feature) => {
    const { slug, removed, gates } = feature;
    const current = currentGate(gates);
    return current && !removed ? [{ feature: slug, gate: current.number, step: stepAt(current, feature) }] : [];
  });
  return steps.sort((one, other) => STEPS.indexOf(one.step) - STEPS.indexOf(other.step))[0] ?? null;
}

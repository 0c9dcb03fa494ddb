import type { LoadedFeature } from "@/lib/db/load-gates";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import type { Gate } from "@/lib/domain/gates/gates";
import { CONFIRMED_BY, checkGateMove, gatesOfSpan, standingAt } from "@/lib/domain/gates/moves";
import { longestSpan } from "@/lib/domain/gates/offered-moves";
import { refuse } from "@/lib/domain/refusal";
import { type Check, VERIFIER } from "@/lib/domain/verifier/check";
import { causeOf } from "../audit/stored-audit";
import { isSeated } from "../errands/errand-rows";
import type { Reading } from "../operation";

export type Planning = Pick<Reading, "tx" | "now" | "project">;

const MOST_FIXES = 20;

/** The claimed fixes at a gate, each with its newest claim. A scan settles a scanner's, and a re-audit an audit's. */
export async function claimedFixes({ tx }: Pick<Planning, "tx">, featureId: string, gate: number) {
  const findings = await tx.finding.findMany({
    where: {
      ...{ returnFeatureId: featureId, returnGate: gate, status: "fix-claimed", sighting: null },
      ...(gate === AUDIT_GATE && { source: { not: "audit" } }),
    },
    select: { id: true, number: true, claims: { orderBy: { at: "desc" }, take: 1 } },
    orderBy: { number: "asc" },
    take: MOST_FIXES,
  });
  return findings.flatMap(({ claims: [claim], ...finding }) => (claim ? [{ ...finding, claim }] : []));
}

/** What the verifier would do from this gate on, as far as it can go or `through` says. It refuses if that is nothing. */
export async function planCheck(
  planning: Planning,
  feature: LoadedFeature,
  gate: Gate,
  through?: Gate,
): Promise<Check> {
  const { tx, now, project } = planning;
  const occasion = { actor: VERIFIER, now, project };
  if (CONFIRMED_BY[gate]) refuse("not-the-verifiers", { gate });
  if (!(await isSeated(tx, { projectId: project.id, role: "verifier" }))) refuse("no-verifier");
  if (!feature.hasRepository) refuse("verifier-needs-code");

  // What acceptance found shows only in the running product.
  const fixes = gate === 18 || feature.removed ? [] : await claimedFixes(planning, feature.id, gate);
  if (fixes.length > 0) {
    const [findingIds, causes] = [fixes.map(({ id }) => id), fixes.map(({ claim }) => claim.id)];
    return { task: "fixes", gates: [gate], findingIds, causes };
  }
  checkGateMove("judge", feature, gate, occasion, gate === AUDIT_GATE ? "audit" : "plain");
  const span = gate === AUDIT_GATE ? [gate] : longestSpan("judge", feature, gate, occasion);
  const gates = through ? gatesOfSpan(feature, gate, through) : span;
  const last = span.at(-1) ?? gate;
  if (gates.length > span.length) refuse("above-limit", { field: "through", limit: last, actual: through ?? last });
  if (gate === AUDIT_GATE) {
    return { task: "audit", gates, causes: [causeOf(feature) ?? ""], whole: false, opened: null, before: [] };
  }
  return { task: "gates", gates, causes: gates.flatMap((number) => standingAt(feature, number).submissionId ?? []) };
}

import { loadFeatureChoices } from "@/lib/db/load-feature-names";
import { type LoadedFeature, loadHeistGates } from "@/lib/db/load-gates";
import type { PersonActor } from "@/lib/domain/access";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { GivenGate } from "@/lib/domain/gates/gate-input";
import type { Gate } from "@/lib/domain/gates/gates";
import type { FeatureRow, GatesView, ReturnPath } from "@/lib/domain/gates/gates-view";
import { independenceAt } from "@/lib/domain/gates/moves";
import { nextStep } from "@/lib/domain/gates/next-step";
import { currentGate } from "@/lib/domain/gates/standing";
import { maybe, Slug } from "@/lib/domain/input";
import { closingOf } from "../acceptance/closing";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { gateDetail } from "./gate-detail";

function returnPaths({ tx, now }: Reading, featureIds: string[]) {
  return tx.$queryRaw<ReturnPath[]>`
    SELECT (SELECT "slug" FROM "Feature" WHERE "id" = f."foundInId") AS "fromFeature",
      coalesce(verdict."gate", CASE WHEN f."source" = 'audit' THEN ${AUDIT_GATE}::int END) AS "fromGate",
      (SELECT "slug" FROM "Feature" WHERE "id" = f."returnFeatureId") AS "feature", f."returnGate" AS "gate", count(*)::int AS "count"
    FROM "Finding" f
    LEFT JOIN (
      SELECT "featureId", "findingId", "gate" FROM "GateRecord" WHERE "kind" = 'not-met' AND "featureId" = ANY(ARRAY(
        SELECT DISTINCT "foundInId" FROM "Finding" WHERE "returnFeatureId" = ANY(${featureIds}) AND "status" IN ('open', 'fix-claimed')))
      OFFSET 0) verdict ON verdict."featureId" = f."foundInId" AND verdict."findingId" = f."id"
    WHERE f."returnFeatureId" = ANY(${featureIds}) AND f."status" IN ('open', 'fix-claimed')
      AND (f."toleratedUntil" > ${now}) IS NOT TRUE
    GROUP BY 1, 2, 3, 4 ORDER BY 3, 4, 1, 2`;
}

function tieOf(feature: LoadedFeature, heistId: string): FeatureRow["tie"] {
  if (feature.removed) return "removed";
  if (feature.heistId === heistId) return "own";
  return feature.keeperId === heistId ? "takenOn" : "foreign";
}

/** All that the Gates page shows, from one moment. `feature` and `gate` name the cell that is open. */
export const viewGates = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ feature: maybe(Slug), gate: maybe(GivenGate) }),
  async run(reading, input): Promise<GatesView> {
    const { tx, now, project } = reading;
    const heistId = await findHeistId(reading, input.heist);
    const { status, don } = await tx.heist.findUniqueOrThrow({
      where: { id: heistId },
      select: { status: true, don: { select: { id: true, name: true, email: true, admin: true } } },
    });
    const features = await loadHeistGates(tx, heistId, now);
    const ids = features.map(({ id }) => id);
    const actor: PersonActor = { token: null, person: don, roles: ["owner"] };
    // Another heist's gate is not this Don's question either.
    const donBarred = ({ gates, writers, keeperId }: LoadedFeature) =>
      keeperId !== heistId ||
      independenceAt(currentGate(gates)?.number ?? 1, writers, { actor, now, project }) === "barred";
    const counts = await tx.finding.groupBy({
      by: ["returnGate"],
      _count: true,
      where: { returnFeatureId: { in: ids }, status: { not: "refuted" } },
      orderBy: { returnGate: "asc" },
    });
    const accepting = await tx.acceptanceRun.findMany({
      where: { featureId: { in: ids }, verdict: null },
      select: { featureId: true },
    });
    const progress = features.map((feature) => ({
      ...feature,
      donBarred: donBarred(feature),
      accepting: accepting.some((run) => run.featureId === feature.id),
    }));
    const next = nextStep(progress);
    const open = progress.find(({ slug }) => slug === input.feature);
    return {
      active: status === "active",
      closed: status === "closed",
      closing: status === "active" && !next ? await closingOf(reading, heistId) : null,
      don: don.name,
      features: features.map((one) => ({
        slug: one.slug,
        title: one.title,
        tie: tieOf(one, heistId),
        gates: one.gates,
      })),
      next,
      returns: await returnPaths(reading, ids),
      returnCounts: counts
        .map(({ returnGate, _count }) => ({ gate: returnGate as Gate, count: _count }))
        .sort((one, other) => other.count - one.count),
      targets: open ? await loadFeatureChoices(tx, project.id) : { names: [], more: false },
      detail: open && input.gate ? await gateDetail(reading, open, input.gate, nextStep([open])) : null,
    };
  },
});

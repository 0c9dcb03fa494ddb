import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { loadFeaturesGates } from "@/lib/db/load-gates";
import { type Person, rightsTo } from "@/lib/domain/access";
import { standingAt } from "@/lib/domain/gates/moves";
import { countReturns, needsWork } from "@/lib/domain/implementer/returns";

/** How often the implementer's work has come back at one gate, and how often it may. */
export async function returnsAt(tx: Tx, featureId: string, gate: number) {
  const { project, implementations, gateRecords, returned, leaves } = await tx.feature.findUniqueOrThrow({
    where: { id: featureId },
    select: {
      project: { select: { implementerReturns: true } },
      implementations: {
        where: { gate, outcome: "submitted" },
        select: {
          number: true,
          endedAt: true,
          finding: { select: { status: true, claims: { select: { at: true } } } },
        },
        orderBy: { number: "asc" },
      },
      gateRecords: { where: { kind: { in: ["met", "not-met"] } }, select: { gate: true, kind: true, at: true } },
      returned: { where: { returnGate: gate }, select: { createdAt: true } },
      leaves: { where: { gate } },
    },
  });
  const changes = implementations.flatMap(({ number, endedAt: at, finding }) =>
    at
      ? {
          number,
          at,
          reopened: finding !== null && (finding.status === "open" || finding.claims.some((claim) => claim.at > at)),
        }
      : [],
  );
  const notMet = gateRecords.filter((record) => record.kind === "not-met" && record.gate === gate);
  const count = countReturns(gate, {
    changes,
    setbacks: [...notMet.map(({ at }) => at), ...returned.map(({ createdAt }) => createdAt)],
    passes: gateRecords.filter(({ kind }) => kind === "met"),
    leaveAfter: leaves[0]?.after ?? 0,
  });
  return { count, limit: project.implementerReturns, capped: count >= project.implementerReturns };
}

/** The gates at which the implementer has stopped, and a person is asked how to go on. */
export async function loadStops(tx: Tx, project: Prisma.ProjectWhereInput, now: Date) {
  const unsettled = [{ heist: { status: "active" } }, { returned: { some: { status: "open" } } }];
  const where = { outcome: "submitted", feature: { project, OR: unsettled } };
  const worked = await tx.implementation.groupBy({ by: ["featureId", "gate"], where, orderBy: { gate: "asc" } });
  const stops = [];
  for (const feature of await loadFeaturesGates(
    tx,
    worked.map(({ featureId }) => featureId),
    now,
  )) {
    if (feature.removed || feature.heistStatus !== "active") continue;
    for (const { gate } of worked.filter(({ featureId }) => featureId === feature.id)) {
      const standing = standingAt(feature, gate);
      if (!needsWork(standing) || !(await returnsAt(tx, feature.id, gate)).capped) continue;
      stops.push({ heistId: feature.keeperId, feature: feature.slug, gate: standing.number });
    }
  }
  return stops;
}

/** By heist, how many of them this person could answer. */
export async function cappedGates(tx: Tx, person: Person, now: Date) {
  const members = { some: { userId: person.id, roles: { hasSome: [...rightsTo("implement").roles] } } };
  const byHeist = Map.groupBy(await loadStops(tx, { members }, now), ({ heistId }) => heistId);
  return [...byHeist].map(([heistId, { length }]) => ({ heistId, _count: length }));
}

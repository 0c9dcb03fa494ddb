import type { Side } from "@/lib/domain/features/feature";
import { hasGates } from "@/lib/domain/gates/confirmation";
import type { Gate } from "@/lib/domain/gates/gates";
import { isListedOnly } from "@/lib/domain/gates/listed-paths";
import type { GatedFeature, Writer } from "@/lib/domain/gates/moves";
import { currentGate, deriveGates, type GateRecord, type Return } from "@/lib/domain/gates/standing";
import type { HeistStatus, PhaseName } from "@/lib/domain/heists/heist-state";
import { refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import type { Signature } from "@/lib/domain/signature";
import type { Tx } from "./client";
import type { Prisma } from "./generated/client";
import { lockHeist } from "./lock-heist";

export interface LoadedFeature extends GatedFeature {
  id: string;
  title: string;
  criteria: string[];
  /** The heist that made it. */
  heistId: string;
  /** The heist that answers for it: its own, or one that has taken it on since it was finished. */
  keeperId: string;
  /** Other heists whose findings hold it, or reopened what it has not yet earned again. */
  returnedBy: string[];
}

/** The debt from before Sekisho is filed under this slug, and has no gates. */
const GATED = { slug: { not: BASELINE } };

const ACCEPTED = { gateRecords: { some: { gate: 18, kind: "met" } } };

export async function loadWriters(tx: Tx, ids: string[]) {
  const rows = await tx.$queryRaw<{ featureId: string; by: Signature; gate: Gate; claim: boolean }[]>`
    SELECT "featureId", "by", "gate", false AS "claim" FROM "GateRecord"
    WHERE "featureId" = ANY(${ids}) AND "kind" = 'submitted'
    UNION SELECT r."featureId", c."by", r."gate", true FROM "GateRecord" r JOIN "FixClaim" c USING ("findingId")
    WHERE r."featureId" = ANY(${ids}) AND r."kind" = 'reopened'`;
  return (id: string): Writer[] =>
    rows.filter(({ featureId }) => featureId === id).map(({ by, gate, claim }) => ({ ...by, gate, claim }));
}

/** Everyone who has submitted a gate of this feature or claimed a fix in it. */
export async function writersOf(tx: Tx, featureId: string): Promise<Writer[]> {
  return (await loadWriters(tx, [featureId]))(featureId);
}

function loadReturns(tx: Tx, ids: string[], now: Date) {
  return tx.$queryRaw<(Return & { featureId: string })[]>`
    SELECT f."returnFeatureId" AS "featureId", f."returnGate" AS "gate", f."heistId", found."slug" AS "foundIn",
      count(*) FILTER (WHERE (f."toleratedUntil" > ${now}) IS NOT TRUE)::int AS "blocking",
      count(*) FILTER (WHERE (f."toleratedUntil" > ${now}) IS NOT TRUE AND f."status" = 'fix-claimed')::int AS "claimed",
      count(*) FILTER (WHERE f."toleratedUntil" > ${now})::int AS "tolerated"
    FROM "Finding" f LEFT JOIN "Feature" found ON found."id" = f."foundInId"
    WHERE f."returnFeatureId" = ANY(${ids}) AND f."status" IN ('open', 'fix-claimed')
    GROUP BY 1, 2, 3, 4 ORDER BY max(f."number")`;
}

function loadRecords(tx: Tx, ids: string[]) {
  return tx.$queryRaw<(GateRecord & { featureId: string; heistId: string | null })[]>`
    SELECT r."id", r."featureId", r."gate", r."kind", r."by", r."selfChecked", f."heistId"
    FROM "GateRecord" r LEFT JOIN "Finding" f ON f."id" = r."findingId"
    WHERE r."featureId" = ANY(${ids}) ORDER BY r."position"`;
}

/** Features with their gate states as of `now`, the oldest first. */
export async function loadFeaturesGates(tx: Tx, where: Prisma.FeatureWhereInput, now: Date): Promise<LoadedFeature[]> {
  const rows = await tx.feature.findMany({
    where: { AND: [where, GATED] },
    select: {
      id: true,
      projectId: true,
      heistId: true,
      slug: true,
      title: true,
      side: true,
      criteria: true,
      declares: true,
      changedPaths: true,
      project: { select: { frontendPaths: true, docsPaths: true } },
    },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const projectIds = [...new Set(rows.map(({ projectId }) => projectId))];
  const allRecords = Map.groupBy(await loadRecords(tx, ids), ({ featureId }) => featureId);
  const allReturns = Map.groupBy(await loadReturns(tx, ids, now), ({ featureId }) => featureId);
  const writers = await loadWriters(tx, ids);
  const signings = await tx.$queryRaw<{ featureId: string; change: string }[]>`
    SELECT DISTINCT ON (s."featureId") s."featureId", s."change" FROM "FeatureSigning" s
    JOIN "Contract" c ON c."id" = s."contractId" WHERE s."featureId" = ANY(${ids}) ORDER BY 1, c."version" DESC`;
  const heists = await tx.$queryRaw<
    { id: string; projectId: string; status: HeistStatus; phase: PhaseName; hasRepository: boolean }[]
  >`
    SELECT h."id", h."projectId", h."status", h."phase",
      EXISTS (SELECT FROM "Repository" r WHERE r."projectId" = h."projectId" AND r."detachedAt" IS NULL) AS "hasRepository"
    FROM "Heist" h WHERE h."projectId" = ANY(${projectIds}) ORDER BY h."createdAt", h."id"`;
  const heistOf = (heistId: string) => heists.find(({ id }) => id === heistId) ?? refuse("not-found");

  return rows.map(({ projectId, project, changedPaths, ...row }) => {
    const listed = [...project.frontendPaths, ...project.docsPaths];
    const [records, returns] = [allRecords.get(row.id) ?? [], allReturns.get(row.id) ?? []];
    const facts = {
      ...row,
      side: row.side as Side,
      hasRepository: heistOf(row.heistId).hasRepository,
      hasListedPaths: listed.length > 0,
      listedOnly: isListedOnly(changedPaths, listed),
      records,
      returns,
    };
    const gates = deriveGates(facts);
    const finishedAt = records.findLastIndex(({ gate, kind }) => gate === 18 && kind === "met");
    const reopenings = currentGate(gates)
      ? records.slice(finishedAt + 1).filter(({ kind }) => kind === "reopened")
      : [];
    const finders = [...reopenings, ...returns.filter(({ blocking }) => blocking > 0)].flatMap(
      ({ heistId }) => heistId ?? [],
    );
    const active = heists.filter((heist) => heist.projectId === projectId && heist.status === "active");
    const isActive = (id: string) => heistOf(id).status === "active";
    // The oldest, so that starting another heist does not take the work away from under it.
    const heir = currentGate(gates) && !isActive(row.heistId) ? (active.find(hasGates) ?? active[0]) : undefined;
    const taker = finders.findLast(isActive) ?? heir?.id;
    const keeperId = (finishedAt >= 0 && taker) || row.heistId;
    return {
      ...facts,
      gates,
      keeperId,
      returnedBy: [...new Set(finders)].filter((id) => id !== row.heistId),
      heistStatus: heistOf(keeperId).status,
      removed: signings.some(({ featureId, change }) => featureId === row.id && change === "removed"),
      writers: writers(row.id),
    };
  });
}

export async function loadFeatureGates(tx: Tx, featureId: string, now: Date): Promise<LoadedFeature> {
  return (await loadFeaturesGates(tx, { id: featureId }, now))[0] ?? refuse("not-found");
}

/** A heist's own features, and those of other heists that it has taken on or that its findings have sent back. */
export async function loadHeistGates(tx: Tx, heistId: string, now: Date): Promise<LoadedFeature[]> {
  const left = { ...ACCEPTED, heist: { status: { not: "active" } }, project: { heists: { some: { id: heistId } } } };
  const where = { OR: [{ heistId }, { returned: { some: { heistId } } }, left] };
  const features = await loadFeaturesGates(tx, where, now);
  return features.filter((feature) => [feature.heistId, feature.keeperId, ...feature.returnedBy].includes(heistId));
}

/**
 * Locks every heist that these features' gates concern, in the order of ids, and gives those ids.
 * Whoever changes a gate, or a finding that returns to one, takes this lock first.
 */
export async function lockFeatures(tx: Tx, featureIds: string[], otherHeistIds: string[] = []): Promise<string[]> {
  const rows = await tx.$queryRaw<{ heistId: string }[]>`
    SELECT "heistId" FROM "Feature" WHERE "id" = ANY(${featureIds})
    UNION SELECT "heistId" FROM "Finding" WHERE "returnFeatureId" = ANY(${featureIds})
    UNION SELECT heir."id" FROM "Feature" f JOIN "Heist" own ON own."id" = f."heistId" AND own."status" <> 'active'
    JOIN "Heist" heir ON heir."projectId" = f."projectId" AND heir."status" = 'active' WHERE f."id" = ANY(${featureIds})`;
  const heistIds = [...new Set([...rows.map(({ heistId }) => heistId), ...otherHeistIds])].sort();
  for (const heistId of heistIds) await lockHeist(tx, heistId);
  return heistIds;
}

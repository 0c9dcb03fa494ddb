import type { Gate } from "@/lib/domain/gates/gates";
import { isListedOnly } from "@/lib/domain/gates/listed-paths";
import type { GatedFeature, Writer } from "@/lib/domain/gates/moves";
import { currentGate, deriveGates, type GateRecord } from "@/lib/domain/gates/standing";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import type { Signature } from "@/lib/domain/signature";
import type { Tx } from "./client";
import { Prisma } from "./generated/client";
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

// `OFFSET 0` keeps a subquery a look-up for each row, where the planner might read the whole table instead.

/** Takes on finished work that comes back: the oldest, so that starting another heist does not take it away. */
const heirIn = (projectId: Prisma.Sql) => Prisma.sql`(
  SELECT "id" FROM "Heist" WHERE "projectId" = ${projectId} AND "status" = 'active'
  ORDER BY "phase" IN ('build', 'sweep') DESC, "createdAt", "id" LIMIT 1)`;

export async function loadWriters(tx: Tx, ids: string[]) {
  const rows = await tx.$queryRaw<{ featureId: string; by: Signature; gate: Gate; claim: boolean }[]>`
    SELECT "featureId", "by", "gate", false AS "claim" FROM "GateRecord"
    WHERE "featureId" = ANY(${ids}) AND "kind" = 'submitted'
    UNION SELECT r."featureId", c."by", r."gate", true FROM "GateRecord" r JOIN "FixClaim" c USING ("findingId")
    WHERE r."featureId" = ANY(${ids}) AND r."kind" = 'reopened'`;
  const byFeature = Map.groupBy(rows, ({ featureId }) => featureId);
  return (id: string): Writer[] => (byFeature.get(id) ?? []).map(({ by, gate, claim }) => ({ ...by, gate, claim }));
}

/** Everyone who has submitted a gate of this feature or claimed a fix in it. */
export async function writersOf(tx: Tx, featureId: string): Promise<Writer[]> {
  return (await loadWriters(tx, [featureId]))(featureId);
}

type FeatureRow = Pick<
  LoadedFeature,
  "id" | "heistId" | "slug" | "title" | "side" | "criteria" | "declares" | "hasRepository" | "removed" | "returns"
> & {
  changedPaths: string[];
  listed: string[];
  heirId: string | null;
  /** Of its own heist, and of those whose findings hold it or reopened it. */
  statuses: Record<string, HeistStatus>;
  claimers: [Signature, Gate[]][];
  /** Of the `reopened` ones, only the last for each gate and finding's heist: the earlier ones change nothing. */
  records: [string, Gate, GateRecord["kind"], Signature | null, boolean, string | null, boolean][];
};

/** `which` is a condition on the feature, `f`. One round trip, since every change to a gate or a finding waits for it. */
function loadRows(tx: Tx, which: Prisma.Sql, now: Date) {
  return tx.$queryRaw<FeatureRow[]>`
    WITH chosen AS MATERIALIZED (SELECT f.* FROM "Feature" f WHERE ${which} AND f."slug" <> ${BASELINE}),
    projects AS MATERIALIZED (
      SELECT p."id", p."frontendPaths" || p."docsPaths" AS "listed", ${heirIn(Prisma.sql`p."id"`)} AS "heirId",
        EXISTS (SELECT FROM "Repository" WHERE "projectId" = p."id" AND "detachedAt" IS NULL) AS "hasRepository"
      FROM "Project" p WHERE p."id" IN (SELECT "projectId" FROM chosen))
    SELECT f."id", f."heistId", f."slug", f."title", f."side", f."criteria", f."declares", f."changedPaths",
      p."listed", p."heirId", p."hasRepository", history."records", held."returns",
      (SELECT json_object_agg("id", "status") FROM "Heist"
        WHERE "id" = ANY(f."heistId" || history."finders" || held."finders")) AS "statuses",
      (SELECT coalesce(json_agg(json_build_array("by", "gates")), '[]') FROM (
        SELECT c."by", array_agg(DISTINCT r."gate") AS "gates"
        FROM (SELECT DISTINCT "findingId", "gate" FROM "GateRecord" WHERE "featureId" = f."id" AND "kind" = 'reopened') r,
        LATERAL (SELECT "by" FROM "FixClaim" WHERE "findingId" = r."findingId" OFFSET 0) c GROUP BY 1) claimer) AS "claimers",
      (SELECT s."change" FROM "FeatureSigning" s JOIN "Contract" c ON c."id" = s."contractId"
        WHERE s."featureId" = f."id" ORDER BY c."version" DESC LIMIT 1) IS NOT DISTINCT FROM 'removed' AS "removed"
    FROM chosen f JOIN projects p ON p."id" = f."projectId",
    LATERAL (
      SELECT array_agg(DISTINCT "heistId") FILTER (WHERE "heistId" IS NOT NULL) AS "finders",
        coalesce(json_agg(json_build_array("id", "gate", "kind", "by", "selfChecked", "heistId", "imported") ORDER BY "position"), '[]') AS "records"
      FROM (
        SELECT "id", "position", "gate", "kind", "by", "selfChecked", NULL AS "heistId", "imported" FROM "GateRecord"
        WHERE "featureId" = f."id" AND "kind" <> 'reopened'
        UNION ALL (
          SELECT DISTINCT ON (3, 7) "id", "position", "gate", "kind", "by", "selfChecked",
            (SELECT "heistId" FROM "Finding" WHERE "id" = r."findingId"), false
          FROM "GateRecord" r WHERE "featureId" = f."id" AND "kind" = 'reopened' ORDER BY 3, 7, 2 DESC)) own) history,
    LATERAL (
      SELECT array_agg(DISTINCT "heistId") AS "finders", coalesce(json_agg(json_build_object(
        'gate', "returnGate", 'heistId', "heistId", 'blocking', "blocking", 'claimed', "claimed", 'tolerated', "tolerated",
        'foundIn', CASE WHEN "foundInId" = f."id" THEN f."slug" ELSE (SELECT "slug" FROM "Feature" WHERE "id" = "foundInId") END
      ) ORDER BY "last"), '[]') AS "returns"
      FROM (SELECT "returnGate", "heistId", "foundInId", max("number") AS "last",
          count(*) FILTER (WHERE ("toleratedUntil" > ${now}) IS NOT TRUE) AS "blocking",
          count(*) FILTER (WHERE ("toleratedUntil" > ${now}) IS NOT TRUE AND "status" = 'fix-claimed') AS "claimed",
          count(*) FILTER (WHERE "toleratedUntil" > ${now}) AS "tolerated"
        FROM "Finding" WHERE "returnFeatureId" = f."id" AND "status" IN ('open', 'fix-claimed') GROUP BY 1, 2, 3) grouped) held
    ORDER BY f."createdAt", f."id"`;
}

function withGates({ changedPaths, listed, heirId, statuses, claimers, ...row }: FeatureRow): LoadedFeature {
  const records = row.records.map(([id, gate, kind, by, selfChecked, heistId, imported]) => ({
    id,
    gate,
    kind,
    by,
    selfChecked,
    heistId,
    imported,
  }));
  const facts = { ...row, records, hasListedPaths: listed.length > 0, listedOnly: isListedOnly(changedPaths, listed) };
  const gates = deriveGates(facts);
  const finishedAt = records.findLastIndex(({ gate, kind }) => gate === 18 && kind === "met");
  const reopenings = currentGate(gates) ? records.slice(finishedAt + 1).filter(({ kind }) => kind === "reopened") : [];
  const finders = [...reopenings, ...row.returns.filter(({ blocking }) => blocking > 0)].flatMap(
    ({ heistId }) => heistId ?? [],
  );
  const statusOf = (id: string) => statuses[id] ?? (id === heirId ? "active" : refuse("not-found"));
  const isActive = (id: string) => statusOf(id) === "active";
  const taker = finders.findLast(isActive) ?? (currentGate(gates) && !isActive(row.heistId) ? heirId : null);
  const keeperId = (finishedAt >= 0 && taker) || row.heistId;
  const submitters = records.flatMap(({ kind, by, gate }) =>
    by && kind === "submitted" ? { ...by, gate, claim: false } : [],
  );
  return {
    ...facts,
    gates,
    keeperId,
    returnedBy: [...new Set(finders)].filter((id) => id !== row.heistId),
    heistStatus: statusOf(keeperId),
    writers: [...submitters, ...claimers.flatMap(([by, at]) => at.map((gate) => ({ ...by, gate, claim: true })))],
  };
}

/** Features with their gate states as of `now`, the oldest first: these, or all of a project's. */
export async function loadFeaturesGates(
  tx: Tx,
  which: string[] | { projectId: string },
  now: Date,
): Promise<LoadedFeature[]> {
  if (!Array.isArray(which))
    return (await loadRows(tx, Prisma.sql`f."projectId" = ${which.projectId}`, now)).map(withGates);
  return which.length === 0 ? [] : (await loadRows(tx, Prisma.sql`f."id" = ANY(${which})`, now)).map(withGates);
}

export async function loadFeatureGates(tx: Tx, featureId: string, now: Date): Promise<LoadedFeature> {
  return (await loadFeaturesGates(tx, [featureId], now))[0] ?? refuse("not-found");
}

/** Whether the feature, `f`, was once accepted. */
const ACCEPTED = Prisma.sql`EXISTS (SELECT FROM "GateRecord" WHERE "featureId" = f."id" AND "gate" = 18 AND "kind" = 'met' OFFSET 0)`;

/** False only where `f` is surely finished: nothing has followed its acceptance, nothing holds it, and 8 and 9 cannot change. */
const mayBeUnfinished = (now: Date) => Prisma.sql`(
  (SELECT "gate" = 18 AND "kind" = 'met' AND NOT "imported" FROM "GateRecord" WHERE "featureId" = f."id" ORDER BY "position" DESC LIMIT 1) IS NOT TRUE
  OR EXISTS (SELECT FROM "Finding" WHERE "returnFeatureId" = f."id" AND "status" IN ('open', 'fix-claimed')
    AND ("toleratedUntil" > ${now}) IS NOT TRUE OFFSET 0)
  OR f."side" = 'frontend'
  OR EXISTS (SELECT FROM "GateRecord" WHERE "featureId" = f."id" AND "gate" IN (8, 9) AND "kind" = 'not-applicable' OFFSET 0))`;

/** The features of one project's heists, and those of others that they have taken on or that their findings have sent back. */
export async function loadHeistsGates(tx: Tx, heistIds: string[], now: Date): Promise<LoadedFeature[]> {
  if (heistIds.length === 0) return [];
  const projectId = Prisma.sql`(SELECT "projectId" FROM "Heist" WHERE "id" = ${heistIds[0]})`;
  const candidates = Prisma.sql`f."id" = ANY(ARRAY(
    SELECT "id" FROM "Feature" WHERE "heistId" = ANY(${heistIds})
    UNION SELECT "returnFeatureId" FROM "Finding" WHERE "heistId" = ANY(${heistIds})
    UNION SELECT f."id" FROM "Feature" f WHERE ${ACCEPTED} AND f."id" = ANY(ARRAY(
      SELECT "featureId" FROM "FormerReturn" JOIN "Finding" ON "id" = "findingId" WHERE "heistId" = ANY(${heistIds})))
    UNION SELECT f."id" FROM (
      SELECT f."id" FROM "Feature" f JOIN "Heist" own ON own."id" = f."heistId" AND own."status" <> 'active'
      WHERE ${heirIn(projectId)} = ANY(${heistIds}) AND f."projectId" = ${projectId} AND ${mayBeUnfinished(now)} OFFSET 0
    ) f WHERE ${ACCEPTED}))`;
  const features = (await loadRows(tx, candidates, now)).map(withGates);
  const asked = new Set(heistIds);
  return features.filter(({ heistId, keeperId, returnedBy }) =>
    [heistId, keeperId, ...returnedBy].some((id) => asked.has(id)),
  );
}

export const loadHeistGates = (tx: Tx, heistId: string, now: Date) => loadHeistsGates(tx, [heistId], now);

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

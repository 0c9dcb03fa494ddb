import type { BoardFilter } from "@/lib/domain/findings/board-filter";
import type { GateCount, StatusFilter } from "@/lib/domain/findings/board-view";
import { numberInKey, STANDING } from "@/lib/domain/findings/finding";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { SEVERITIES, type Severity } from "@/lib/domain/severity";
import type { Tx } from "./client";
import { Prisma } from "./generated/client";
import { holdsWords } from "./holds-words";

/** Which findings a board shows, at which moment. */
export interface Selection extends Partial<Omit<BoardFilter, "heist">> {
  projectId: string;
  /** A heist's board holds what it found, and what returns to its features. */
  heistId?: string | null;
  now: Date;
}

const { sql, join } = Prisma;

const standing = sql`f."status" IN ('open', 'fix-claimed')`;
const tolerated = (now: Date) => sql`${standing} AND f."toleratedUntil" > ${now}`;
const blocking = (now: Date) => sql`${standing} AND coalesce(f."toleratedUntil", 'epoch') <= ${now}`;

function withStatus(status: StatusFilter | null | undefined, now: Date) {
  if (!status) return standing;
  if (status === "all") return sql`TRUE`;
  if (status === "blocking") return blocking(now);
  return status === "tolerated" ? tolerated(now) : sql`f."status" = ${status}`;
}

/** For a finding `f` and the feature `r` that it returns to. */
export function findingMatches(text: string) {
  const number = numberInKey(text);
  if (number !== null) return sql`f."number" = ${number}`;
  return holdsWords(sql`f."title", f."evidence", f."path" || coalesce(':' || f."line", ''), '#' || r."slug"`, text);
}

/** Names both of a heist's indexes, so that the rest of the project is not read. */
export const ofHeist = (heistId: string) => sql`(f."heistId" = ${heistId}
  OR f."returnFeatureId" = ANY(ARRAY(SELECT "id" FROM "Feature" WHERE "heistId" = ${heistId})))`;

export const isUnfiltered = ({ projectId, now, ...filters }: Selection) => !Object.values(filters).some(Boolean);

function selected({ projectId, heistId, now, q, severity, status, feature, source, assignee, gate }: Selection) {
  const conditions = [sql`f."projectId" = ${projectId}`, withStatus(status, now)];
  if (heistId) conditions.push(ofHeist(heistId));
  if (q) conditions.push(findingMatches(q));
  if (severity) conditions.push(sql`f."severity" = ${severity}`);
  if (feature) conditions.push(sql`r."slug" = ${feature}`);
  if (source) conditions.push(sql`f."source" = ${source}`);
  if (assignee) conditions.push(assignee === "none" ? sql`f."assigneeId" IS NULL` : sql`f."assigneeId" = ${assignee}`);
  if (gate) conditions.push(sql`f."returnGate" = ${gate}`);
  return sql`FROM "Finding" f JOIN "Feature" r ON r."id" = f."returnFeatureId" WHERE ${join(conditions, " AND ")}`;
}

/** Exact counts in gate order, for the gates that have any. A whole project's come from the tally. */
export function countByGate(tx: Tx, selection: Selection): Promise<GateCount[]> {
  const { projectId, now } = selection;
  if (!isUnfiltered(selection)) {
    return tx.$queryRaw`
      SELECT f."returnGate" AS "gate",
        count(*) FILTER (WHERE ${blocking(now)})::int AS "open",
        count(*) FILTER (WHERE ${tolerated(now)})::int AS "tolerated",
        count(*) FILTER (WHERE NOT ${standing})::int AS "closed"
      ${selected(selection)} GROUP BY 1 ORDER BY 1`;
  }
  return tx.$queryRaw`
    SELECT "gate",
      coalesce(sum("count") FILTER (WHERE "until" <= ${now}), 0)::int AS "open",
      coalesce(sum("count") FILTER (WHERE "until" > ${now}), 0)::int AS "tolerated",
      0 AS "closed"
    FROM "BoardTally" WHERE "projectId" = ${projectId} GROUP BY 1 HAVING sum("count") > 0 ORDER BY 1`;
}

export function countByFeature(tx: Tx, projectId: string, now: Date) {
  return tx.$queryRaw<{ featureId: string; blocking: number; tolerated: number }[]>`
    SELECT f."returnFeatureId" AS "featureId",
      count(*) FILTER (WHERE ${blocking(now)})::int AS "blocking",
      count(*) FILTER (WHERE ${tolerated(now)})::int AS "tolerated"
    FROM "Finding" f WHERE f."projectId" = ${projectId} AND f."status" = ANY(${STANDING}) GROUP BY 1`;
}

/** The board's order: by gate, then feature with the baseline last, the most severe first. */
const orderOf = (gate: Prisma.Sql, feature: Prisma.Sql, severity: Prisma.Sql, number: Prisma.Sql) =>
  sql`${gate}, ${feature} = ${BASELINE}, ${feature}, array_position(${SEVERITIES}::text[], ${severity}), ${number}`;
const ORDER = orderOf(sql`f."returnGate"`, sql`r."slug"`, sql`f."severity"`, sql`f."number"`);

type Window = { byNumber?: boolean; after?: [number, string, Severity, number] | null; skip: number; take?: number };

/** Findings in the board's order or by number, each with what places it there. */
export function placesAfter(tx: Tx, selection: Selection, { byNumber, after, skip, take }: Window) {
  const keyOf: typeof orderOf = byNumber ? (_gate, _feature, _severity, number) => number : orderOf;
  const order = byNumber ? sql`f."number"` : ORDER;
  const edge = after && keyOf(sql`${after[0]}::int`, sql`${after[1]}::text`, sql`${after[2]}`, sql`${after[3]}::int`);
  return tx.$queryRaw<{ id: string; gate: number; feature: string; severity: Severity; number: number }[]>`
    SELECT f."id", f."returnGate" AS "gate", r."slug" AS "feature", f."severity", f."number" ${selected(selection)}
    ${edge ? sql`AND (${order}) > (${edge})` : Prisma.empty} ORDER BY ${order} LIMIT ${take ?? null} OFFSET ${skip}`;
}

export async function pageOfIds(tx: Tx, selection: Selection, page: number, size: number): Promise<string[]> {
  return (await placesAfter(tx, selection, { skip: (page - 1) * size, take: size })).map(({ id }) => id);
}

/** Spelt out, as the index `Finding_board_order` has it. */
const RANK = Prisma.raw(`array_position(ARRAY['${SEVERITIES.join("', '")}'], f."severity")`);

/** Walks the features in the board's order, for each gate's blocking and tolerated rows, and stops once it has them. */
function walkFeatures({ projectId, now }: Selection, counts: GateCount[], size: number) {
  const wanted = counts.flatMap(({ gate, open, tolerated }) => [
    { gate, blocks: true, size: Math.min(size, open) },
    { gate, blocks: false, size: Math.min(Math.max(size - open, 0), tolerated) },
  ]);
  const held = sql`FROM "Finding" f WHERE f."returnFeatureId" = r."id" AND f."returnGate" = walk."gate" AND ${standing}
    AND (coalesce(f."toleratedUntil", 'epoch') <= ${now}) = walk."blocks"`;
  const first = sql`ARRAY(SELECT f."id" ${held} ORDER BY ${RANK}, f."number" LIMIT walk."size")`;
  return sql`
    WITH RECURSIVE walk AS (
      SELECT *, '' AS "slug", '{}'::text[] AS "ids"
      FROM json_to_recordset(${JSON.stringify(wanted)}::json) wanted ("gate" int, "blocks" boolean, "size" int) WHERE "size" > 0
      UNION ALL SELECT walk."gate", walk."blocks", walk."size", r."slug", walk."ids" || ${first} FROM walk, LATERAL (
        SELECT "id", "slug" FROM "Feature" r
        WHERE "projectId" = ${projectId} AND "slug" > walk."slug" AND "slug" <> ${BASELINE} AND EXISTS (SELECT ${held} OFFSET 0)
        ORDER BY "slug" LIMIT 1) r
      WHERE cardinality(walk."ids") < walk."size")
    SELECT unnest(("ids" || (SELECT ${first} FROM "Feature" r WHERE "projectId" = ${projectId} AND "slug" = ${BASELINE}))[1:"size"])
    FROM (SELECT DISTINCT ON ("gate", "blocks") * FROM walk ORDER BY "gate", "blocks", "slug" DESC) walk`;
}

/** A few rows of each of these gates, in the board's order. No other row takes the place of one that blocks. */
export async function firstOfEachGate(tx: Tx, selection: Selection, counts: GateCount[], size: number) {
  const chosen = isUnfiltered(selection)
    ? walkFeatures(selection, counts, size)
    : sql`SELECT "id" FROM (
        SELECT f."id", row_number() OVER (PARTITION BY f."returnGate" ORDER BY (${blocking(selection.now)}) DESC, ${ORDER}) AS "place"
        ${selected(selection)}
      ) placed WHERE "place" <= ${size}`;
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT f."id" FROM "Finding" f JOIN "Feature" r ON r."id" = f."returnFeatureId"
    WHERE f."id" = ANY(ARRAY(${chosen})) ORDER BY ${ORDER}`;
  return rows.map(({ id }) => id);
}

import type { BoardFilter } from "@/lib/domain/findings/board-filter";
import type { FindingRow, GateCount, StatusFilter } from "@/lib/domain/findings/board-view";
import { findingKey, isTolerated, locationOf, numberInKey, STANDING } from "@/lib/domain/findings/finding";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { SEVERITIES, type Severity } from "@/lib/domain/severity";
import type { ToleranceView } from "@/lib/domain/tolerance/tolerance";
import type { Tx } from "./client";
import { Prisma, type ToleranceDecision } from "./generated/client";
import { UNDECIDED } from "./load-findings";
import { loadResets } from "./load-resets";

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

function holding(text: string) {
  const number = numberInKey(text);
  if (number !== null) return sql`f."number" = ${number}`;
  const searched = sql`lower(concat_ws(' ', f."title", f."evidence", f."path" || coalesce(':' || f."line", ''), '#' || r."slug"))`;
  return join(
    text.split(/\s+/).map((word) => sql`strpos(${searched}, lower(${word})) > 0`),
    " AND ",
  );
}

function selected({ projectId, heistId, now, q, severity, status, feature, source, assignee, gate }: Selection) {
  const conditions = [sql`f."projectId" = ${projectId}`, withStatus(status, now)];
  if (heistId) conditions.push(sql`${heistId} IN (f."heistId", r."heistId")`);
  if (q) conditions.push(holding(q));
  if (severity) conditions.push(sql`f."severity" = ${severity}`);
  if (feature) conditions.push(sql`r."slug" = ${feature}`);
  if (source) conditions.push(sql`f."source" = ${source}`);
  if (assignee) conditions.push(assignee === "none" ? sql`f."assigneeId" IS NULL` : sql`f."assigneeId" = ${assignee}`);
  if (gate) conditions.push(sql`f."returnGate" = ${gate}`);
  return sql`FROM "Finding" f JOIN "Feature" r ON r."id" = f."returnFeatureId" WHERE ${join(conditions, " AND ")}`;
}

/** Exact counts in gate order, for the gates that have any. A whole project's come from the tally. */
export function countByGate(tx: Tx, selection: Selection): Promise<GateCount[]> {
  const { projectId, now, ...filters } = selection;
  if (Object.values(filters).some(Boolean)) {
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

type Window = { after?: [number, string, Severity, number] | null; skip: number; take?: number };

/** Findings in the board's order, each with what places it there. */
export function placesAfter(tx: Tx, selection: Selection, { after, skip, take }: Window) {
  const edge = after && orderOf(sql`${after[0]}::int`, sql`${after[1]}::text`, sql`${after[2]}`, sql`${after[3]}::int`);
  return tx.$queryRaw<{ id: string; gate: number; feature: string; severity: Severity; number: number }[]>`
    SELECT f."id", f."returnGate" AS "gate", r."slug" AS "feature", f."severity", f."number" ${selected(selection)}
    ${edge ? sql`AND (${ORDER}) > (${edge})` : Prisma.empty} ORDER BY ${ORDER} LIMIT ${take ?? null} OFFSET ${skip}`;
}

export async function pageOfIds(tx: Tx, selection: Selection, page: number, size: number): Promise<string[]> {
  return (await placesAfter(tx, selection, { skip: (page - 1) * size, take: size })).map(({ id }) => id);
}

const SIGNED = { decidedByName: true, decidedByEmail: true } as const;

export const deciderIn = (row: Pick<ToleranceDecision, keyof typeof SIGNED>) => ({
  name: String(row.decidedByName),
  email: String(row.decidedByEmail),
});

/** The constraints on a grant leave none of its fields null. */
export async function toleranceView(
  tx: Tx,
  grant: ToleranceDecision & { seconds: ToleranceDecision | null },
): Promise<ToleranceView> {
  const { id, seconds, at, reason, control, expiresOn, selfChecked } = grant;
  const resetOf = await loadResets(tx, seconds ? [grant, seconds] : [grant]);
  return {
    id,
    decidedBy: deciderIn(grant),
    reset: resetOf(grant),
    firstBy: seconds && deciderIn(seconds),
    firstReset: seconds && resetOf(seconds),
    at,
    reason,
    control,
    expiresOn,
    selfChecked,
  } as ToleranceView;
}

/** The rows for these ids, in the same order. */
export async function loadRows(tx: Tx, ids: string[], now: Date): Promise<FindingRow[]> {
  const rows = await tx.finding.findMany({
    where: { id: { in: ids } },
    omit: { evidence: true },
    include: {
      returnFeature: { select: { slug: true } },
      foundIn: { select: { slug: true } },
      assignee: { select: { id: true, name: true } },
      requests: { where: UNDECIDED, select: { motion: true } },
      decisions: {
        where: { kind: "granted" },
        select: { ...SIGNED, expiresOn: true, selfChecked: true, seconds: { select: SIGNED } },
        orderBy: { position: "desc" },
        take: 1,
      },
    },
  });
  const places = new Map(ids.map((id, place) => [id, place]));
  rows.sort((one, other) => Number(places.get(one.id)) - Number(places.get(other.id)));
  return rows.map((row) => {
    const { id, title, severity, status, source, selfChecked, createdAt } = row;
    const grant = isTolerated(row, now) ? row.decisions[0] : undefined;
    return {
      ...{ id, key: findingKey(row.number), title, severity, status, source, selfChecked, createdAt },
      returnTo: { feature: row.returnFeature.slug, gate: row.returnGate },
      foundIn: row.foundIn?.slug ?? null,
      assignee: row.assignee,
      location: locationOf(row),
      requested: row.requests.some(({ motion }) => !motion),
      awaitsSecond: row.requests[0]?.motion ?? null,
      tolerance: grant
        ? {
            decidedBy: deciderIn(grant),
            firstBy: grant.seconds && deciderIn(grant.seconds),
            expiresOn: grant.expiresOn,
            selfChecked: grant.selfChecked,
          }
        : null,
    } as FindingRow;
  });
}

import { type FindingState, findingKey, numberInKey } from "@/lib/domain/findings/finding";
import {
  IN_FORCE,
  type RegisterEntry,
  type RegisterFilter,
  type ToleranceStatus,
  WARNING_DAYS,
} from "@/lib/domain/tolerance/register";
import { ofHeist } from "./board-queries";
import type { Tx } from "./client";
import { deciderIn } from "./finding-rows";
import { Prisma, type ToleranceDecision } from "./generated/client";
import { holdsWords } from "./holds-words";
import { loadResets } from "./load-resets";

/** Which tolerances, as they stood at which moment. Nothing that happened after `at` is read. */
export interface RegisterSelection extends Partial<Omit<RegisterFilter, "asOf" | "from" | "heist">> {
  projectId: string;
  /** A heist's tolerances are those of what it found, and of what returns to its features. */
  heistId?: string | null;
  at: Date;
  /** Leaves out those that had ended before this moment. */
  since?: Date | null;
}

const { sql, join } = Prisma;

/** What happened to the project's findings. A scan's events stand in the ledger as its one entry. */
export function findingEvents(projectId: string, kinds: string[]) {
  return sql`
    SELECT l."subjectId" AS "findingId", l."sequence", l."at", l."by", l."kind", l."data" FROM "LedgerEntry" l
    WHERE l."projectId" = ${projectId} AND l."kind" = ANY(${kinds})
    UNION ALL
    SELECT c."findingId", l."sequence", l."at", l."by", c."kind", c."data"
    FROM "LedgerEntry" l JOIN "ScanChange" c ON c."scanId" = l."subjectId"
    WHERE l."projectId" = ${projectId} AND l."kind" = 'scan.imported' AND c."kind" = ANY(${kinds})`;
}

/** Those that the index `LedgerEntry_finding_events` holds. */
type IndexedKind = `finding.${"resolved" | "refuted" | "reopened" | "amended"}`;

/** The last of these events of one finding, up to the moment. */
export function lastEvent(findingId: Prisma.Sql, kinds: IndexedKind[], at: Date) {
  const listed = Prisma.raw(`('${kinds.join("', '")}')`);
  return sql`
    SELECT l."sequence", l."at", l."by", l."kind", l."data" FROM "LedgerEntry" l
    WHERE l."subjectId" = ${findingId} AND l."kind" IN ${listed} AND l."at" <= ${at}
    UNION ALL
    SELECT l."sequence", l."at", l."by", c."kind", c."data" FROM "ScanChange" c,
      LATERAL (SELECT * FROM "LedgerEntry" WHERE "subjectId" = c."scanId" AND "kind" = 'scan.imported' OFFSET 0) l
    WHERE c."findingId" = ${findingId} AND c."kind" IN ${listed} AND l."at" <= ${at}
    ORDER BY 1 DESC LIMIT 1`;
}

function holding(text: string) {
  const number = numberInKey(text);
  if (number !== null) return sql`(g."findingThen" ->> 'number')::int = ${number}`;
  return holdsWords(
    sql`g."findingThen" ->> 'title', g."findingThen" ->> 'path', g."reason",
    g."control", g."decidedByName", p."reason", p."decidedByName"`,
    text,
  );
}

function selected(selection: RegisterSelection, { order = Prisma.empty, mayBeClosed = sql`TRUE` }) {
  const { projectId, heistId, at, since, id, severity, by, feature, q } = selection;
  const conditions = [sql`g."projectId" = ${projectId} AND g."kind" = 'granted' AND g."at" <= ${at}`];
  if (id) conditions.push(sql`g."id" = ${id}`);
  if (severity) conditions.push(sql`g."findingThen" ->> 'severity' = ${severity}`);
  if (feature) conditions.push(sql`g."findingThen" -> 'returnTo' ->> 'feature' = ${feature}`);
  if (by) conditions.push(sql`${by} IN (g."decidedById", p."decidedById")`);
  if (q) conditions.push(holding(q));
  if (heistId) conditions.push(sql`g."findingId" IN (SELECT f."id" FROM "Finding" f WHERE ${ofHeist(heistId)})`);
  const last = lastEvent(sql`g."findingId"`, ["finding.resolved", "finding.refuted", "finding.reopened"], at);
  // Each grant is worked out once, and only as it is needed, so that a page stops when it is full.
  return sql`
    WITH grants AS (
      SELECT g."id", g."findingId", g."position", g."expiresAt", e."kind" AS "ending", e."at" AS "endedAt",
        CASE WHEN ${mayBeClosed} THEN (SELECT jsonb_build_object('status', substr("kind", 9), 'at', "at", 'by', "by" -> 'name')
          FROM (${last}) last WHERE "kind" <> 'finding.reopened') END AS "closing"
      FROM "ToleranceDecision" g
      LEFT JOIN "ToleranceDecision" e ON e."endsId" = g."id" AND e."endsId" IS NOT NULL AND e."at" <= ${at}
      LEFT JOIN "ToleranceDecision" p ON p."id" = g."secondsId"
      WHERE ${join(conditions, " AND ")} ${order} OFFSET 0
    ), entries AS (
      SELECT "id", "findingId", "position", "closing", CASE
        WHEN "ending" = 'granted' THEN 'renewed'
        WHEN "ending" IS NOT NULL THEN "ending"
        WHEN ("closing" ->> 'at')::timestamptz < "expiresAt" THEN 'closed'
        WHEN "expiresAt" <= ${at} THEN 'expired'
        WHEN "expiresAt" <= ${at}::timestamptz + make_interval(hours => ${WARNING_DAYS * 24}) THEN 'expiring'
        ELSE 'active' END AS "status"
      FROM grants
      ${since ? sql`WHERE "expiresAt" > ${since} AND coalesce("endedAt", ("closing" ->> 'at')::timestamptz, 'infinity') >= ${since}` : Prisma.empty}
    )`;
}

/** How many have each status, whichever status is selected. */
export async function countRegister(tx: Tx, selection: RegisterSelection, now?: Date) {
  // For the present, the findings' own rows tell which few closings are worth looking up.
  const closedNow = sql`g."findingId" IN (SELECT "id" FROM "Finding" WHERE "projectId" = ${selection.projectId}
    AND "status" IN ('resolved', 'refuted') AND "toleratedUntil" IS NOT NULL)`;
  const mayBeClosed = now && selection.at >= now ? closedNow : undefined;
  const rows = await tx.$queryRaw<{ status: ToleranceStatus; count: number }[]>`
    ${selected(selection, { mayBeClosed })} SELECT "status", count(*)::int AS "count" FROM entries GROUP BY 1`;
  const counts = { active: 0, expiring: 0, expired: 0, revoked: 0, lapsed: 0, renewed: 0, closed: 0 };
  for (const { status, count } of rows) counts[status] = count;
  return { ...counts, "in-force": counts.active + counts.expiring, all: rows.reduce((sum, row) => sum + row.count, 0) };
}

type Found = {
  id: string;
  status: ToleranceStatus;
  amendedTo: string | null;
  closing: { status: "resolved" | "refuted"; at: string; by: string } | null;
};

const REQUESTER = { select: { request: { select: { by: true, motion: true } } } } as const;
const IDS_PER_QUERY = 2000;

async function describe(tx: Tx, found: Found[]): Promise<RegisterEntry[]> {
  const rows = await tx.toleranceDecision.findMany({
    where: { id: { in: found.map(({ id }) => id) } },
    include: { endedBy: true, question: REQUESTER, seconds: { include: { question: REQUESTER } } },
  });
  const resetOf = await loadResets(
    tx,
    rows.flatMap((row) => [row, row.seconds ?? [], row.endedBy ?? []].flat()),
  );
  const signed = (row: ToleranceDecision) => ({
    decidedBy: { id: row.decidedById, ...deciderIn(row) },
    at: row.at,
    reason: row.reason,
    reset: resetOf(row),
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return found.flatMap(({ id, status, closing, amendedTo }) => {
    const row = byId.get(id);
    if (!row) return [];
    const { findingId, control, expiresOn, expiresAt, selfChecked, seconds, endedBy } = row;
    const { number, title, severity, evidence, path, line, returnTo } = row.findingThen as unknown as FindingState;
    const request = (seconds ?? row).question?.request;
    const byRow = endedBy && ["revoked", "lapsed", "renewed"].includes(status);
    const byClosing =
      closing && status === "closed" ? { at: new Date(closing.at), by: closing.by, reason: null, reset: null } : null;
    return {
      ...{ id, status, ...signed(row), control, expiresOn, expiresAt, selfChecked },
      finding: { id: findingId, key: findingKey(number), title, severity, evidence, path, line, returnTo },
      findingAsOf: { severity: amendedTo ?? severity, status: closing?.status ?? "open" },
      requestedBy: request && !request.motion ? (request.by as { name: string }).name : null,
      first: seconds && signed(seconds),
      renews: row.endsId,
      ended: byRow
        ? { at: endedBy.at, by: endedBy.decidedByName, reason: endedBy.reason, reset: resetOf(endedBy) }
        : byClosing,
    } as RegisterEntry;
  });
}

/** The newest first. Without a page, all of them. */
export async function loadRegister(
  tx: Tx,
  selection: RegisterSelection,
  page?: { skip: number; take?: number; afterId: string | null },
): Promise<RegisterEntry[]> {
  const { status } = selection;
  const statuses = status === "in-force" ? IN_FORCE : [status];
  const found = await tx.$queryRaw<Found[]>`
    ${selected(selection, { order: sql`ORDER BY g."position" DESC` })}
    SELECT "id", "status", "closing", (SELECT coalesce("data" -> 'to' ->> 'severity', "data" ->> 'severity')
      FROM (${lastEvent(sql`entries."findingId"`, ["finding.amended"], selection.at)}) last) AS "amendedTo"
    FROM entries
    WHERE ${status ? sql`"status" = ANY(${statuses})` : sql`TRUE`}
    ${page?.afterId ? sql`AND "position" < (SELECT "position" FROM "ToleranceDecision" WHERE "id" = ${page.afterId})` : Prisma.empty}
    ORDER BY "position" DESC ${page ? sql`LIMIT ${page.take ?? null} OFFSET ${page.skip}` : Prisma.empty}`;
  const entries: RegisterEntry[] = [];
  for (let start = 0; start < found.length; start += IDS_PER_QUERY) {
    entries.push(...(await describe(tx, found.slice(start, start + IDS_PER_QUERY))));
  }
  return entries;
}

import { type FindingState, findingKey, numberInKey } from "@/lib/domain/findings/finding";
import {
  IN_FORCE,
  type RegisterEntry,
  type RegisterFilter,
  type ToleranceStatus,
  WARNING_DAYS,
} from "@/lib/domain/tolerance/register";
import { deciderIn } from "./board-queries";
import type { Tx } from "./client";
import { Prisma, type ToleranceDecision } from "./generated/client";
import { loadResets } from "./load-resets";

/** Which tolerances, as they stood at which moment. Nothing that happened after `at` is read. */
export interface RegisterSelection extends Partial<Omit<RegisterFilter, "asOf" | "heist">> {
  projectId: string;
  /** A heist's tolerances are those of what it found, and of what returns to its features. */
  heistId?: string | null;
  at: Date;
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

/** For each finding, the last of these events up to the moment. */
export function lastEvents({ projectId, at }: RegisterSelection, kinds: string[]) {
  return sql`
    SELECT DISTINCT ON ("findingId") * FROM (${findingEvents(projectId, kinds)}) events
    WHERE "at" <= ${at} ORDER BY "findingId", "sequence" DESC`;
}

function holding(text: string) {
  const number = numberInKey(text);
  if (number !== null) return sql`(g."findingThen" ->> 'number')::int = ${number}`;
  const searched = sql`lower(concat_ws(' ', g."findingThen" ->> 'title', g."findingThen" ->> 'path', g."reason",
    g."control", g."decidedByName", p."reason", p."decidedByName"))`;
  return join(
    text.split(/\s+/).map((word) => sql`strpos(${searched}, lower(${word})) > 0`),
    " AND ",
  );
}

function selected(selection: RegisterSelection) {
  const { projectId, heistId, at, severity, by, feature, q } = selection;
  const conditions = [sql`g."projectId" = ${projectId} AND g."kind" = 'granted' AND g."at" <= ${at}`];
  if (severity) conditions.push(sql`g."findingThen" ->> 'severity' = ${severity}`);
  if (feature) conditions.push(sql`g."findingThen" -> 'returnTo' ->> 'feature' = ${feature}`);
  if (by) conditions.push(sql`${by} IN (g."decidedById", p."decidedById")`);
  if (q) conditions.push(holding(q));
  if (heistId) {
    conditions.push(sql`g."findingId" IN (
      SELECT f."id" FROM "Finding" f JOIN "Feature" r ON r."id" = f."returnFeatureId"
      WHERE ${heistId} IN (f."heistId", r."heistId"))`);
  }
  const closings = lastEvents(selection, ["finding.resolved", "finding.refuted", "finding.reopened"]);
  // The closings are one JSON object, so that finding a grant's is a look-up whatever the planner estimates.
  return sql`
    WITH closings AS MATERIALIZED (
      SELECT jsonb_object_agg("findingId", jsonb_build_object('status', substr("kind", 9), 'at', "at", 'by', "by" -> 'name')) AS "all"
      FROM (${closings}) last WHERE "kind" <> 'finding.reopened'
    ), grants AS MATERIALIZED (
      SELECT g."id", g."position", g."expiresAt", (SELECT "all" FROM closings) -> g."findingId" AS "closing",
        (SELECT e."kind" FROM "ToleranceDecision" e WHERE e."endsId" = g."id" AND e."at" <= ${at}) AS "ending"
      FROM "ToleranceDecision" g
      LEFT JOIN LATERAL (SELECT * FROM "ToleranceDecision" WHERE "id" = g."secondsId" LIMIT 1) p ON TRUE
      WHERE ${join(conditions, " AND ")}
    ), entries AS (
      SELECT "id", "position", "closing", CASE
        WHEN "ending" = 'granted' THEN 'renewed'
        WHEN "ending" IS NOT NULL THEN "ending"
        WHEN ("closing" ->> 'at')::timestamptz < "expiresAt" THEN 'closed'
        WHEN "expiresAt" <= ${at} THEN 'expired'
        WHEN "expiresAt" <= ${at}::timestamptz + make_interval(hours => ${WARNING_DAYS * 24}) THEN 'expiring'
        ELSE 'active' END AS "status"
      FROM grants
    )`;
}

/** How many have each status, whichever status is selected. */
export async function countRegister(tx: Tx, selection: RegisterSelection) {
  const rows = await tx.$queryRaw<{ status: ToleranceStatus; count: number }[]>`
    ${selected(selection)} SELECT "status", count(*)::int AS "count" FROM entries GROUP BY 1`;
  const counts = { active: 0, expiring: 0, expired: 0, revoked: 0, lapsed: 0, renewed: 0, closed: 0 };
  for (const { status, count } of rows) counts[status] = count;
  return { ...counts, "in-force": counts.active + counts.expiring, all: rows.reduce((sum, row) => sum + row.count, 0) };
}

type Found = {
  id: string;
  status: ToleranceStatus;
  closing: { status: "resolved" | "refuted"; at: string; by: string } | null;
};

const REQUESTER = { select: { request: { select: { by: true, motion: true } } } } as const;
const IDS_PER_QUERY = 2000;

async function describe(tx: Tx, found: Found[], severities: Map<string, string>): Promise<RegisterEntry[]> {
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
  return found.flatMap(({ id, status, closing }) => {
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
      findingAsOf: { severity: severities.get(findingId) ?? severity, status: closing?.status ?? "open" },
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
    ${selected(selection)} SELECT "id", "status", "closing" FROM entries
    WHERE ${status ? sql`"status" = ANY(${statuses})` : sql`TRUE`}
    ${page?.afterId ? sql`AND "position" < (SELECT "position" FROM "ToleranceDecision" WHERE "id" = ${page.afterId})` : Prisma.empty}
    ORDER BY "position" DESC ${page ? sql`LIMIT ${page.take ?? null} OFFSET ${page.skip}` : Prisma.empty}`;
  const amended = await tx.$queryRaw<{ findingId: string; severity: string }[]>`
    SELECT "findingId", coalesce("data" -> 'to' ->> 'severity', "data" ->> 'severity') AS "severity"
    FROM (${lastEvents(selection, ["finding.amended"])}) last`;
  const severities = new Map(amended.map(({ findingId, severity }) => [findingId, severity]));
  const entries: RegisterEntry[] = [];
  for (let start = 0; start < found.length; start += IDS_PER_QUERY) {
    entries.push(...(await describe(tx, found.slice(start, start + IDS_PER_QUERY), severities)));
  }
  return entries;
}

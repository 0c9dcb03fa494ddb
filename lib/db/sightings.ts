import type { FindingStatus } from "@/lib/domain/findings/finding";
import type { Marks } from "@/lib/domain/scans/match";
import type { Severity } from "@/lib/domain/severity";
import type { Signature } from "@/lib/domain/signature";
import { citedPackage } from "@/lib/domain/tolerance/cited-package";
import type { Tx } from "./client";

/** A scanner's finding, with how it was last shown. */
export interface Sighted extends Marks {
  id: string;
  number: number;
  heistId: string;
  returnFeatureId: string;
  status: FindingStatus;
  severity: Severity;
  tolerated: boolean;
  /** The feature and the branch whose scans resolve it. */
  featureId: string;
  branch: string | null;
  reported: Severity;
  suppressed: boolean;
}

/** One import, as the rows that it writes name it. */
export interface ScanFacts {
  id: string;
  projectId: string;
  heistId: string;
  featureId: string;
  foundInId: string | null;
  source: string;
  branch: string | null;
  by: Signature;
  at: Date;
}

type Shown = Marks & { id: string; title: string; evidence: string; severity: Severity; suppressed: boolean };
export type NewRow = Shown & { number: number; returnFeatureId: string };
export type ShownRow = Shown & { status: FindingStatus; reported: Severity; lapses: boolean };
export type ChangeRow = { findingId: string; kind: string; data: object };

// The server answers nobody else while it encodes or decodes a batch.
export const ROWS_PER_STATEMENT = 1000;

async function inBatches(rows: readonly object[], write: (json: string) => Promise<unknown>) {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await write(JSON.stringify(rows.slice(start, start + ROWS_PER_STATEMENT)));
  }
}

/** What one source has filed for the features in `scanned`, or against those in `returnsTo`. */
export async function loadSighted(tx: Tx, scan: ScanFacts, scanned: string[], returnsTo: string[]) {
  // As JSON, which Node parses several times faster than the client reads columns.
  await tx.$executeRaw`
    DECLARE sighted NO SCROLL CURSOR FOR SELECT row_to_json(r)::text AS "json" FROM (
      SELECT f."id", f."number", f."heistId", f."returnFeatureId", f."status", f."severity", f."path", f."line",
        (f."toleratedUntil" > ${scan.at}) IS TRUE AS "tolerated", s."featureId", s."branch", s."rule", s."message",
        s."snippet", s."context", s."severity" AS "reported", s."suppressed",
        CASE WHEN f."toleratedUntil" > ${scan.at} THEN f."evidence" END AS "words"
      FROM "Sighting" s JOIN "Finding" f ON f."id" = s."findingId"
      WHERE f."projectId" = ${scan.projectId} AND s."source" = ${scan.source}
        AND (s."featureId" = ANY(${scanned}) OR f."returnFeatureId" = ANY(${returnsTo}))
      ORDER BY f."number"
    ) r`;
  const rows: Sighted[] = [];
  for (let more = true; more; ) {
    const batch = await tx.$queryRawUnsafe<{ json: string }[]>(`FETCH ${ROWS_PER_STATEMENT} FROM sighted`);
    for (const { json } of batch) {
      const row: Sighted & { words: string | null } = JSON.parse(json);
      if (row.words) row.package = citedPackage(row.words);
      rows.push(row);
    }
    more = batch.length === ROWS_PER_STATEMENT;
  }
  await tx.$executeRaw`CLOSE sighted`;
  return rows;
}

export function insertSighted(tx: Tx, scan: ScanFacts, gate: number, rows: NewRow[]) {
  return inBatches(
    rows,
    (json) => tx.$executeRaw`
      WITH r AS (
        SELECT * FROM json_to_recordset(${json}::json) AS r("id" text, "number" int, "title" text, "severity" text,
          "evidence" text, "path" text, "line" int, "returnFeatureId" text, "rule" text, "message" text,
          "snippet" text, "context" text, "suppressed" boolean)
      ), filed AS (
        INSERT INTO "Finding" ("id", "projectId", "number", "heistId", "title", "severity", "everCritical", "evidence",
          "path", "line", "source", "returnFeatureId", "returnGate", "foundInId", "status", "filedBy", "createdAt")
        SELECT "id", ${scan.projectId}, "number", ${scan.heistId}, "title", "severity", "severity" = 'critical',
          "evidence", "path", "line", 'scan', "returnFeatureId", ${gate}, ${scan.foundInId}, 'open',
          ${JSON.stringify(scan.by)}::jsonb, ${scan.at} FROM r
      )
      INSERT INTO "Sighting" ("findingId", "scanId", "featureId", "source", "branch", "rule", "message", "snippet",
        "context", "severity", "suppressed")
      SELECT "id", ${scan.id}, ${scan.featureId}, ${scan.source}, ${scan.branch}, "rule", "message", "snippet",
        "context", "severity", "suppressed" FROM r`,
  );
}

/** Brings findings up to date with the scan that showed them again, which from now on speaks for them. */
export function updateSighted(tx: Tx, scan: ScanFacts, rows: ShownRow[]) {
  return inBatches(
    rows,
    (json) => tx.$executeRaw`
      WITH r AS (
        SELECT * FROM json_to_recordset(${json}::json) AS r("id" text, "title" text, "severity" text, "evidence" text,
          "path" text, "line" int, "status" text, "lapses" boolean, "rule" text, "message" text, "snippet" text,
          "context" text, "reported" text, "suppressed" boolean)
      ), seen AS (
        UPDATE "Sighting" s SET "featureId" = ${scan.featureId}, "branch" = ${scan.branch}, "message" = r."message",
          "snippet" = r."snippet", "context" = r."context", "severity" = r."reported", "suppressed" = r."suppressed"
        FROM r WHERE s."findingId" = r."id"
      )
      UPDATE "Finding" f SET "title" = r."title", "evidence" = r."evidence", "path" = r."path", "line" = r."line",
        "severity" = r."severity", "everCritical" = f."everCritical" OR r."severity" = 'critical',
        "status" = r."status", "selfChecked" = f."selfChecked" AND f."status" = r."status",
        "toleratedUntil" = CASE WHEN r."lapses" THEN NULL ELSE f."toleratedUntil" END
      FROM r WHERE f."id" = r."id"`,
  );
}

/** For the commonest change, an edit above a result. */
export function moveSighted(tx: Tx, rows: Pick<ShownRow, "id" | "line">[]) {
  return inBatches(
    rows.map(({ id, line }) => ({ id, line })),
    (json) => tx.$executeRaw`
      UPDATE "Finding" f SET "line" = r."line"
      FROM json_to_recordset(${json}::json) AS r("id" text, "line" int) WHERE f."id" = r."id"`,
  );
}

/** Their waiting tolerance requests are withdrawn. */
export function resolveSighted(tx: Tx, rows: { id: string; selfChecked: boolean }[]) {
  return inBatches(
    rows,
    (json) => tx.$executeRaw`
      WITH r AS (SELECT * FROM json_to_recordset(${json}::json) AS r("id" text, "selfChecked" boolean)),
      withdrawn AS (
        UPDATE "Question" q SET "status" = 'withdrawn', "reason" = 'finding-closed'
        FROM r JOIN "ToleranceRequest" t ON t."findingId" = r."id"
        WHERE q."id" = t."questionId" AND q."status" IN ('queued', 'pending')
      )
      UPDATE "Finding" f SET "status" = 'resolved', "selfChecked" = r."selfChecked" FROM r WHERE f."id" = r."id"`,
  );
}

export function insertChanges(tx: Tx, scan: ScanFacts, rows: ChangeRow[]) {
  return inBatches(
    rows,
    (json) => tx.$executeRaw`
      INSERT INTO "ScanChange" ("findingId", "scanId", "kind", "data")
      SELECT "findingId", ${scan.id}, "kind", "data"
      FROM json_to_recordset(${json}::json) AS r("findingId" text, "kind" text, "data" jsonb)`,
  );
}

/** Queues a request for each of these findings on which nobody has yet asked or decided, and gives their ids. */
export async function insertRequests(
  tx: Tx,
  at: Date,
  by: Signature,
  rows: { id: string; rank: number; reason: string }[],
) {
  const asked: string[] = [];
  await inBatches(rows, async (json) => {
    const added = await tx.$queryRaw<{ findingId: string }[]>`
      WITH r AS (
        SELECT r.*, f."heistId", gen_random_uuid()::text AS "questionId"
        FROM json_to_recordset(${json}::json) AS r("id" text, "rank" int, "reason" text) JOIN "Finding" f USING ("id")
        WHERE NOT EXISTS (SELECT FROM "ToleranceDecision" WHERE "findingId" = r."id")
          AND NOT EXISTS (SELECT FROM "ToleranceRequest" WHERE "findingId" = r."id")
      ), queued AS (
        INSERT INTO "Question" ("id", "heistId", "audience", "kind", "status", "rank", "createdAt")
        SELECT "questionId", "heistId", 'auditors', 'tolerance', 'queued', "rank", ${at} FROM r
      )
      INSERT INTO "ToleranceRequest" ("questionId", "findingId", "by", "reason", "at")
      SELECT "questionId", "id", ${JSON.stringify(by)}::jsonb, "reason", ${at} FROM r RETURNING "findingId"`;
    asked.push(...added.map(({ findingId }) => findingId));
  });
  return asked;
}

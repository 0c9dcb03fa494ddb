import { BASELINE, BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { HITS_PER_KIND, type SearchHits } from "@/lib/domain/search";
import { findingMatches } from "./board-queries";
import type { Tx } from "./client";
import { Prisma } from "./generated/client";
import { holdsWords } from "./holds-words";

const { sql } = Prisma;

const firstOf = (rows: Prisma.Sql) =>
  sql`(SELECT coalesce(json_agg(hit), '[]') FROM (${rows} LIMIT ${HITS_PER_KIND}) hit)`;

/** Only answered questions are searched: a queued one's text must reach no browser, not even as a match. */
function answers(projectId: string, text: string) {
  return sql`
    SELECT q."id" AS "questionId", q."content" ->> 'prompt' AS "prompt", left(given."words", 300) AS "answer",
      h."slug" AS "heist"
    FROM "Question" q JOIN "Heist" h ON h."id" = q."heistId", LATERAL (
      SELECT a."at", concat_ws(' · ', (
        SELECT o ->> 'label' FROM jsonb_array_elements(q."content" -> 'options') o WHERE o ->> 'id' = a."optionId"
      ), a."text") AS "words"
      FROM "Answer" a WHERE a."questionId" = q."id" ORDER BY a."version" DESC LIMIT 1
    ) given
    WHERE h."projectId" = ${projectId} AND q."status" = 'answered' AND q."audience" = 'don' AND q."content" ? 'prompt'
      AND ${holdsWords(sql`q."content" ->> 'prompt', given."words"`, text)}
    ORDER BY given."at" DESC`;
}

export async function findHits(tx: Tx, projectId: string, text: string): Promise<SearchHits> {
  const heists = sql`
    SELECT "slug", "title" FROM "Heist" WHERE "projectId" = ${projectId} AND "slug" <> ${BASELINE_HEIST}
      AND ${holdsWords(sql`"slug", "title", "objective"`, text)} ORDER BY "createdAt" DESC`;
  const features = sql`
    SELECT f."slug", f."title", h."slug" AS "heist" FROM "Feature" f JOIN "Heist" h ON h."id" = f."heistId"
    WHERE f."projectId" = ${projectId} AND f."slug" <> ${BASELINE}
      AND ${holdsWords(sql`'#' || f."slug", f."title", array_to_string(f."criteria" || f."declares", ' ')`, text)}
    ORDER BY f."createdAt" DESC`;
  const findings = sql`
    SELECT 'F-' || f."number" AS "key", f."title", f."status", r."slug" AS "feature"
    FROM "Finding" f JOIN "Feature" r ON r."id" = f."returnFeatureId"
    WHERE f."projectId" = ${projectId} AND ${findingMatches(text)} ORDER BY f."number" DESC`;
  const tolerances = sql`
    SELECT d."id", 'F-' || (d."findingThen" ->> 'number') AS "finding", left(d."reason", 300) AS "reason",
      d."decidedByName" AS "decidedBy"
    FROM "ToleranceDecision" d WHERE d."projectId" = ${projectId} AND d."kind" = 'granted'
      AND ${holdsWords(sql`d."reason", d."control", d."decidedByName"`, text)} ORDER BY d."position" DESC`;
  const notes = sql`
    SELECT "id", "title" FROM "Note" WHERE "projectId" = ${projectId} AND ${holdsWords(sql`"title", "text"`, text)}
    ORDER BY "createdAt" DESC`;
  const [hits] = await tx.$queryRaw<[SearchHits]>`
    SELECT ${firstOf(heists)} AS "heists", ${firstOf(features)} AS "features", ${firstOf(findings)} AS "findings",
      ${firstOf(tolerances)} AS "tolerances", ${firstOf(notes)} AS "notes",
      ${firstOf(answers(projectId, text))} AS "answers"`;
  return hits;
}

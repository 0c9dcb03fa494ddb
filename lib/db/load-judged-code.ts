import type { Commits } from "@/lib/domain/acceptance/record";
import type { Tx } from "./client";

export interface JudgedCode {
  featureId: string;
  commits: Commits;
}

/** The commits on which a gate was last met, for a heist's own features and those that its findings sent back. */
export async function loadJudgedCode(tx: Tx, heistId: string): Promise<JudgedCode[]> {
  const rows = await tx.$queryRaw<JudgedCode[]>`
    SELECT DISTINCT ON (r."featureId") r."featureId", r."snapshot" AS "commits"
    FROM "GateRecord" r JOIN "Feature" f ON f."id" = r."featureId"
    WHERE r."kind" = 'met' AND jsonb_typeof(r."snapshot") = 'array' AND (f."heistId" = ${heistId}
      OR f."id" IN (SELECT "returnFeatureId" FROM "Finding" WHERE "heistId" = ${heistId}))
    ORDER BY r."featureId", r."position" DESC`;
  return rows.map((row) => ({ ...row, commits: row.commits.map(({ id, commit }) => ({ id, commit })) }));
}

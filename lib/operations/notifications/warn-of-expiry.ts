import { transact } from "@/lib/db/transact";
import { WARNING_DAYS } from "@/lib/domain/tolerance/register";
import { enqueue } from "./enqueue";

const GRANTS_AT_ONCE = 10_000;

/**
 * Announces each grant once: when the register calls it expiring, or halfway through a term that is shorter than twice
 * that. Nothing depends on it, since expiry is worked out on reading.
 */
export function warnOfExpiry(): Promise<void> {
  return transact(async ({ tx, now }) => {
    const grants = await tx.$queryRaw<{ subjectId: string; projectId: string; heistId: string }[]>`
      WITH ending AS (
        SELECT g."id" AS "subjectId", g."projectId", f."heistId"
        FROM "ToleranceDecision" g JOIN "Finding" f ON f."id" = g."findingId"
        WHERE g."kind" = 'granted' AND f."status" IN ('open', 'fix-claimed') AND g."expiresAt" > ${now}
          AND g."expiresAt" - least(make_interval(hours => ${WARNING_DAYS * 24}), (g."expiresAt" - g."at") / 2) <= ${now}
          AND NOT EXISTS (SELECT FROM "ToleranceDecision" WHERE "endsId" = g."id")
          AND NOT EXISTS (SELECT FROM "ExpiryWarning" WHERE "decisionId" = g."id")
          AND (EXISTS (SELECT FROM "MailServer") OR g."projectId" IN (SELECT "projectId" FROM "Webhook"))
        ORDER BY g."id" LIMIT ${GRANTS_AT_ONCE}
      ), noted AS (
        INSERT INTO "ExpiryWarning" SELECT "subjectId" FROM ending ON CONFLICT DO NOTHING RETURNING "decisionId"
      )
      SELECT ending.* FROM ending JOIN noted ON "decisionId" = "subjectId"`;
    for (const [projectId, own] of Map.groupBy(grants, (grant) => grant.projectId)) {
      const items = own.map((grant) => ({ ...grant, kind: "tolerance-expiry" as const, at: now }));
      await enqueue(tx, projectId, items, now);
    }
  });
}

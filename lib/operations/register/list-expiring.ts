import { z } from "zod";
import { WARNING_DAYS } from "@/lib/domain/tolerance/register";
import { accountQuery } from "../operation";

type Expiring = { slug: string; name: string; count: number; expiresOn: string };

/** By project, the tolerances that this person decided, as the first or the second, and that end soon. */
export const listExpiring = accountQuery({
  allow: "person",
  input: z.object({}),
  async run({ tx, now, person }) {
    const expiring = await tx.$queryRaw<Expiring[]>`
      SELECT p."slug", p."name", count(*)::int AS "count", min(g."expiresOn") AS "expiresOn"
      FROM "Member" m JOIN "Project" p ON p."id" = m."projectId"
      JOIN "ToleranceDecision" g ON g."projectId" = p."id" AND g."kind" = 'granted'
      WHERE m."userId" = ${person.id} AND g."expiresAt" > ${now}
        AND g."expiresAt" <= ${now}::timestamptz + make_interval(hours => ${WARNING_DAYS * 24})
        AND ${person.id} IN (g."decidedById", (SELECT "decidedById" FROM "ToleranceDecision" WHERE "id" = g."secondsId"))
        AND (SELECT "status" FROM "Finding" WHERE "id" = g."findingId") IN ('open', 'fix-claimed')
        AND (SELECT "id" FROM "ToleranceDecision" WHERE "endsId" = g."id") IS NULL
      GROUP BY p."id" ORDER BY 4, 1`;
    return { expiring };
  },
});

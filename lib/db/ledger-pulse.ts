import { readDb } from "./client";

export interface Pulse {
  sequence: number;
  /** Changes with anything that could take a member's or a token's access away. It decides nothing itself. */
  access: string;
}

/** All that a project's live streams need to know, in one query however many there are. */
export async function readPulse(projectId: string, now = new Date()): Promise<Pulse> {
  const [pulse] = await readDb().$queryRaw<[Pulse]>`
    SELECT
      coalesce((SELECT "sequence" FROM "LedgerHead" WHERE "projectId" = ${projectId}), 0) AS sequence,
      md5(concat(
        (SELECT string_agg((m, u."sessionEpoch", u."disabledAt")::text, '' ORDER BY u."id")
         FROM "Member" m JOIN "User" u ON u."id" = m."userId" WHERE m."projectId" = ${projectId}),
        (SELECT string_agg("id", '' ORDER BY "id") FROM "Token"
         WHERE "projectId" = ${projectId} AND ("revokedAt" IS NOT NULL OR "expiresAt" <= ${now}))
      )) AS access`;
  return pulse;
}

import { db } from "@/lib/db/client";
import { sha256 } from "@/lib/domain/sha256";

const MINUTE = 60_000;

/** Writes at most once a minute, so that a busy token's reads stay reads. A token that no longer works is not in use. */
export async function noteTokenUse(token: string, now = new Date()): Promise<void> {
  await db().$executeRaw`
    UPDATE "Token" t SET "lastUsedAt" = ${now}
    WHERE "tokenHash" = ${sha256(token)} AND "revokedAt" IS NULL AND coalesce("expiresAt" > ${now}, true)
      AND coalesce("lastUsedAt" <= ${new Date(now.getTime() - MINUTE)}, true)
      AND NOT EXISTS (SELECT FROM "User" u WHERE u."id" = t."ownerId" AND u."disabledAt" IS NOT NULL)`;
}

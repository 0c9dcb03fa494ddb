import { db, readDb, type Tx } from "./client";

export const KEY_HOURS = 24;
const MOST_FORGOTTEN = 100;

const oldestKept = (now: Date) => new Date(now.getTime() - KEY_HOURS * 3_600_000);

/** `attempt` tells one request from its repeats. */
export type KeyUse = { id: string; request: string; attempt: string };

export const findKey = (id: string, now: Date) =>
  readDb().idempotencyKey.findFirst({ where: { id, createdAt: { gt: oldestKept(now) } } });

/** False if it is taken. While another transaction holds it, this waits to see whether that one commits. */
export async function takeKey(tx: Tx, { id, request, attempt }: KeyUse, now: Date): Promise<boolean> {
  const taken = await tx.$executeRaw`
    INSERT INTO "IdempotencyKey" AS old ("id", "request", "attempt", "createdAt")
    VALUES (${id}, ${request}, ${attempt}, ${now})
    ON CONFLICT ("id") DO UPDATE SET "request" = ${request}, "attempt" = ${attempt}, "createdAt" = ${now}, "reply" = NULL
    WHERE old."createdAt" <= ${oldestKept(now)}`;
  return taken > 0;
}

/** It does nothing if this attempt's transaction was rolled back. */
export async function keepReply(tx: Tx, { id, attempt }: KeyUse, reply: string): Promise<void> {
  await tx.idempotencyKey.updateMany({ where: { id, attempt, reply: null }, data: { reply } });
}

export async function forgetOldKeys(now: Date): Promise<void> {
  await db().$executeRaw`
    DELETE FROM "IdempotencyKey" WHERE "id" IN (
      SELECT "id" FROM "IdempotencyKey" WHERE "createdAt" <= ${oldestKept(now)}
      LIMIT ${MOST_FORGOTTEN} FOR UPDATE SKIP LOCKED)`;
}

import type { Allowance } from "@/lib/domain/people/throttle";
import type { Tx } from "./client";

type Count = { key: string; count: number; endsAt: Date };

function secondsUntilLast(counts: Count[], now: Date): number {
  return Math.max(0, ...counts.map(({ endsAt }) => Math.ceil((endsAt.getTime() - now.getTime()) / 1000)));
}

/** The seconds until all of these have room for one more. Zero if they have now. */
export async function secondsToWait(tx: Tx, allowances: Allowance[], now: Date): Promise<number> {
  const usedUp = allowances.map(({ key, most }) => ({ key, count: { gte: most } }));
  return secondsUntilLast(await tx.rateCount.findMany({ where: { OR: usedUp } }), now);
}

/** Counts one against each, and gives the seconds to wait if that was one too many. The rows stay locked. */
export async function spend(tx: Tx, allowances: Allowance[], now: Date): Promise<number> {
  const over: Count[] = [];
  for (const { key, most, windowMs } of allowances) {
    const [row] = await tx.$queryRaw<[Count]>`
      INSERT INTO "RateCount" AS old VALUES (${key}, 1, ${new Date(now.getTime() + windowMs)})
      ON CONFLICT ("key") DO UPDATE SET
        "count" = CASE WHEN old."endsAt" > ${now} THEN old."count" + 1 ELSE 1 END,
        "endsAt" = CASE WHEN old."endsAt" > ${now} THEN old."endsAt" ELSE excluded."endsAt" END
      RETURNING *`;
    if (row.count > most) over.push(row);
  }
  return secondsUntilLast(over, now);
}

/** Drops the windows that have ended, and any whose key begins so. It waits for no lock, and so cannot deadlock. */
export async function forgetCounts(tx: Tx, now: Date, prefix: string | null = null): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "RateCount" WHERE "key" IN (
      SELECT "key" FROM "RateCount" WHERE "endsAt" <= ${now} OR starts_with("key", ${prefix}) FOR UPDATE SKIP LOCKED)`;
}

import type { Tx } from "./client";

/** The first lock that a transaction takes. It leaves the row's key free, so foreign keys to it do not wait. */
export async function lockHeist(tx: Tx, heistId: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Heist" WHERE "id" = ${heistId} FOR NO KEY UPDATE`;
}

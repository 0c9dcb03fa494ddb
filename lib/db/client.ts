import { PrismaPg } from "@prisma/adapter-pg";
import { log } from "@/lib/log";
import { singleton, takeSingleton } from "@/lib/singleton";
import { connectionSettings, prepareConnection } from "./connection";
import { type Prisma, PrismaClient } from "./generated/client";

export type Tx = Prisma.TransactionClient;

function connect(max: number): PrismaClient {
  // The adapter sends and reads times as if the session's zone were UTC.
  const pool = { ...connectionSettings(), max, onConnect: prepareConnection, options: "-c TimeZone=UTC" };
  const onError = (err: Error) => log.warn({ err }, "a database connection was lost");
  return new PrismaClient({ adapter: new PrismaPg(pool, { onPoolError: onError, onConnectionError: onError }) });
}

export const db = () => singleton("db", () => connect(10));

/** Reads have a pool of their own, so that pages still load while writers wait for a lock. */
export const readDb = () => singleton("read-db", () => connect(10));

const closers = () => singleton("db-closers", (): (() => Promise<void>)[] => []);

/** For whatever else holds a connection: the job queue, the ledger's listener. */
export function onCloseDb(close: () => Promise<void>): void {
  closers().push(close);
}

export async function closeDb(): Promise<void> {
  for (const close of closers().splice(0)) await close();
  for (const name of ["db", "read-db"]) await takeSingleton<PrismaClient>(name)?.$disconnect();
}

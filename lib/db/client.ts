import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { singleton, takeSingleton } from "@/lib/singleton";
import { CONNECT_MS, connectionSettings, POOL_SIZES, POOL_WAIT_MS, prepareConnection } from "./connection";
import { type Prisma, PrismaClient } from "./generated/client";
import { SerialClient } from "./serial-client";
import { statementNamer } from "./statement-names";
import { warnOfFault } from "./warn-of-fault";

export type Tx = Prisma.TransactionClient;

/** A pool would hand its own, longer, time limit on to each new connection. */
class Client extends SerialClient {
  constructor(settings?: pg.ClientConfig) {
    super({ ...settings, connectionTimeoutMillis: CONNECT_MS });
  }
}

function connect(use: "reads" | "writes"): PrismaClient {
  async function onConnect(client: pg.ClientBase) {
    await prepareConnection(client);
    const isolation = use === "reads" ? "repeatable read" : "read committed";
    // The adapter sends and reads times as if the session's zone were UTC. Compiling a query takes longer than any of ours.
    await client.query(`SET TimeZone = 'UTC'; SET jit = off; SET default_transaction_isolation = '${isolation}'`);
  }
  const pool = {
    ...connectionSettings(),
    connectionTimeoutMillis: POOL_WAIT_MS,
    max: POOL_SIZES[use],
    Client,
    onConnect,
  };
  const onError = (err: Error) => warnOfFault(err, "a database connection was lost");
  // A write may fill a table, and must not go on with the plan that it kept for an empty one.
  const statementNameGenerator = use === "reads" ? statementNamer() : undefined;
  const options = { onPoolError: onError, onConnectionError: onError, statementNameGenerator };
  return new PrismaClient({ adapter: new PrismaPg(pool, options) });
}

export const db = () => singleton("db", () => connect("writes"));

/** Reads have a pool of their own, so that pages still load while writers wait for a lock. Its transactions see one moment. */
export const readDb = () => singleton("read-db", () => connect("reads"));

const closers = () => singleton("db-closers", (): (() => Promise<void>)[] => []);

/** For whatever else holds a connection: the job queue, the ledger's listener. */
export function onCloseDb(close: () => Promise<void>): void {
  closers().push(close);
}

export async function closeDb(): Promise<void> {
  for (const close of closers().splice(0)) await close();
  for (const name of ["db", "read-db"]) await takeSingleton<PrismaClient>(name)?.$disconnect();
}

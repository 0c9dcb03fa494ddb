import type { Socket } from "node:net";
import pg from "pg";
import { env } from "@/lib/env";

/** Small enough for four processes to fit Postgres's default of 100 connections. The queue and the ledger each also listen on one. */
export const POOL_SIZES = { writes: 8, reads: 8, queue: 4, listening: 2, holding: 2 };

/** In a burst, a request had better wait its turn for a connection than fail. */
export const POOL_WAIT_MS = 60_000;
export const CONNECT_MS = 20_000;

const SILENCE_MS = 15_000;

/** What every long-lived connection is made with. Probes let it notice that the other end has vanished without a word. */
export const connectionSettings = () => ({
  connectionString: env.databaseUrl,
  connectionTimeoutMillis: CONNECT_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

/** Asks over a new connection whether Postgres is at work on a query of this session, or was a moment ago. */
async function isAtWork(pid: number, withinMs: number): Promise<boolean> {
  const client = new pg.Client({ ...connectionSettings(), query_timeout: SILENCE_MS }).on("error", () => {});
  try {
    await client.connect();
    const { rowCount } = await client.query(
      `SELECT FROM pg_stat_activity
       WHERE pid = $1 AND (state NOT LIKE 'idle%' OR state_change > now() - $2 * interval '1 ms')`,
      [pid, withinMs],
    );
    return rowCount === 1;
  } catch (error) {
    // A server that refuses one more connection is at least there.
    return error instanceof pg.DatabaseError;
  } finally {
    client.end().catch(() => {});
  }
}

/** A query may rightly take minutes, so silence alone does not end a connection. */
function hangUpIfLost(client: pg.Client, pid: number, silenceMs: number) {
  const socket = client.connection.stream as Socket;
  socket.setTimeout(silenceMs).on("timeout", async () => {
    if (Reflect.get(client, "readyForQuery")) return;
    const heard = socket.bytesRead;
    if ((await isAtWork(pid, silenceMs / 2)) || socket.bytesRead > heard) socket.setTimeout(silenceMs);
    else socket.destroy();
  });
}

export async function prepareConnection(client: pg.ClientBase, silenceMs = SILENCE_MS): Promise<void> {
  // Between the pool's listener and its borrower's there is none, and an unheard error would end the process.
  client.on("error", () => {});
  // Otherwise the locks of a machine that has vanished are held for two hours.
  const { rows } = await client.query(`
    SELECT pg_backend_pid() AS pid, set_config('tcp_keepalives_idle', '10', false),
      set_config('tcp_keepalives_interval', '5', false), set_config('tcp_keepalives_count', '4', false)`);
  hangUpIfLost(client as pg.Client, rows[0].pid, silenceMs);
}

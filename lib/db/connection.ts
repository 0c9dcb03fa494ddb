import type pg from "pg";
import { env } from "@/lib/env";

/** What every long-lived connection is made with. Probes let each end notice that the other has vanished without a word. */
export const connectionSettings = () => ({
  connectionString: env.databaseUrl,
  connectionTimeoutMillis: 20_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

export async function prepareConnection(client: pg.ClientBase): Promise<void> {
  // Between the pool's listener and its borrower's there is none, and an unheard error would end the process.
  client.on("error", () => {});
  // Otherwise the locks of a machine that has vanished are held for two hours.
  await client.query("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4");
}

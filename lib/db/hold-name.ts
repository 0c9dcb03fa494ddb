import pg from "pg";
import { singleton, takeSingleton } from "@/lib/singleton";
import { onCloseDb } from "./client";
import { connectionSettings, POOL_SIZES, POOL_WAIT_MS, prepareConnection } from "./connection";
import { markOutage } from "./outage";

/** Of its own, since a holder that took a writer's connection could leave none for its work. */
const pool = () =>
  singleton("holders", () => {
    onCloseDb(async () => takeSingleton<pg.Pool>("holders")?.end());
    const limits = { max: POOL_SIZES.holding, connectionTimeoutMillis: POOL_WAIT_MS };
    return new pg.Pool({ ...connectionSettings(), ...limits, onConnect: (client) => prepareConnection(client) });
  });

/** As `lockName`, for work of many transactions. The name is free again once the work ends or its process dies. */
export async function holdName<T>(name: string, work: () => Promise<T>): Promise<T> {
  const client = await pool().connect().catch(markOutage);
  try {
    await client.query("SELECT pg_advisory_lock(hashtextextended($1, 0))", [name]).catch(markOutage);
    return await work();
  } finally {
    // Ending the connection frees the name.
    client.release(true);
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/db/client";
import { LEDGER_CHANNEL } from "@/lib/db/ledger";

const TAG = "under-load";
const SAMPLE_MS = 200;

/** The address for the processes whose connections are to be counted. */
export const tagged = (databaseUrl: string) => `${databaseUrl}?application_name=${TAG}`;

/** The most connections that Postgres itself showed at once during `work`, and the most that followed the ledger. */
export async function peakConnections(work: () => Promise<void>) {
  const peak = { all: 0, listening: 0 };
  let working = true;
  async function sample() {
    for (; working; await sleep(SAMPLE_MS)) {
      const [{ total, listening }] = await db().$queryRaw<[{ total: number; listening: number }]>`
        SELECT count(*)::int AS total, count(*) FILTER (WHERE query = ${`LISTEN ${LEDGER_CHANNEL}`})::int AS listening
        FROM pg_stat_activity WHERE application_name = ${TAG}`;
      peak.all = Math.max(peak.all, total);
      peak.listening = Math.max(peak.listening, listening);
    }
  }
  await Promise.all([sample(), work().finally(() => (working = false))]);
  if (peak.listening === 0) throw new Error("The servers' connections could not be told from others.");
  return peak;
}

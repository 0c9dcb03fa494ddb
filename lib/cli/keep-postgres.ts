import { setTimeout as sleep } from "node:timers/promises";
import type { openLocalPostgres } from "@/bin/postgres/local-postgres.mjs";
import { say } from "@/bin/system/launch-error.mjs";

type Postgres = Awaited<ReturnType<typeof openLocalPostgres>>;

const WATCH_MS = 500;
// A child of the dead server may hold its memory until a long query ends.
const MOST_STARTS = 5;

/** Starts the data folder's Postgres again whenever it dies. `lost` resolves with a sentence if it will not start. */
export function keepPostgres(postgres: Postgres) {
  const released = new AbortController();
  const goesOn = () => sleep(WATCH_MS, true, { signal: released.signal }).catch(() => false);

  async function watch(): Promise<string | null> {
    for (let failures = 0; await goesOn(); ) {
      if (postgres.isRunning()) continue;
      if (failures === 0) say("Postgres stopped unexpectedly: starting it again.");
      try {
        await postgres.revive();
        failures = 0;
        say("Postgres is running again.");
      } catch (error) {
        if (++failures === MOST_STARTS) return error instanceof Error ? error.message : String(error);
      }
    }
    return null;
  }

  const watching = watch();
  return {
    lost: new Promise<string>((resolve) => watching.then((sentence) => sentence && resolve(sentence))),
    async release() {
      released.abort();
      await watching;
    },
  };
}

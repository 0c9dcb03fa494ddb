import { getHeapStatistics } from "node:v8";
import { unwrap } from "@/lib/domain/refusal";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { switchDatabase } from "./harness/bench";
import type { Site } from "./site";

function liveMegabytes(): number {
  globalThis.gc?.();
  return getHeapStatistics().used_heap_size / 2 ** 20;
}

/** Verifies a site's ledger in this process. Gives the entries per second, and the most that it held at any look. */
export async function verification({ databaseUrl, team: { owner, project } }: Site) {
  await switchDatabase(databaseUrl);
  const before = liveMegabytes();
  let most = before;
  const watch = setInterval(() => (most = Math.max(most, liveMegabytes())), 2000);
  const began = performance.now();
  const { intact, entries, failure } = unwrap(
    await verifyLedger(owner, { project }).finally(() => clearInterval(watch)),
  );
  if (!intact) throw new Error(`The seeded ledger does not verify: ${JSON.stringify(failure)}.`);
  return { perSecond: (1000 * entries) / (performance.now() - began), megabytes: most - before };
}

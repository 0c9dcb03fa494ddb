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
  const looks: number[] = [];
  const watch = setInterval(() => looks.push(liveMegabytes()), 500);
  const began = performance.now();
  const { intact, entries, failure } = unwrap(
    await verifyLedger(owner, { project }).finally(() => clearInterval(watch)),
  );
  if (!intact) throw new Error(`The seeded ledger does not verify: ${JSON.stringify(failure)}.`);
  if (looks.length === 0) throw new Error("The verification ended before its memory could be measured.");
  return { perSecond: (1000 * entries) / (performance.now() - began), megabytes: Math.max(...looks) - before };
}

import type { Tx } from "@/lib/db/client";
import { loadBudget } from "@/lib/db/load-budget";
import { loadRunRecords } from "@/lib/db/load-run-records";

/** Since when a run has been at it, what it is doing, why it is at it again, and the budget if that has paused it. */
export async function readProgress(tx: Tx, heistId: string, runId: string) {
  const [run] = await loadRunRecords(tx, { id: runId });
  if (!run) return null;
  return {
    runId,
    since: run.createdAt,
    lastOutcome: run.attempts.findLast(({ outcome }) => outcome !== "running")?.outcome ?? null,
    activity: run.attempts.at(-1)?.activity ?? null,
    pausedBy: run.status === "paused" ? await loadBudget(tx, heistId) : null,
  };
}

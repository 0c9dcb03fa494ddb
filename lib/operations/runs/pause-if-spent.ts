import { readDb } from "@/lib/db/client";
import { loadBudget, PAUSED } from "@/lib/db/load-budget";
import { transact } from "@/lib/db/transact";
import { isSpent } from "@/lib/domain/runs/budget";
import { lockRun } from "./lock-run";

/**
 * Pauses a run whose heist has no tokens left, before an attempt or within the numbered one. It then holds no job and
 * no process: raising the budget queues it again.
 */
export async function pauseIfSpent(runId: string, attempt?: number): Promise<boolean> {
  const run = await readDb().agentRun.findUnique({ where: { id: runId }, select: { heistId: true } });
  if (!run || !isSpent(await loadBudget(readDb(), run.heistId))) return false;

  return transact(async (writing) => {
    const { tx, now } = writing;
    const locked = await lockRun(writing, runId);
    if (!locked || (attempt !== undefined && locked.run.attempt !== attempt)) return false;
    // Read again under the lock, or a raise in between would find nothing to resume.
    if (!isSpent(await loadBudget(tx, run.heistId))) return false;
    if ((await tx.agentRun.count({ where: { id: runId, ...PAUSED } })) > 0) return true;

    const outcome = attempt === undefined ? "interrupted" : "paused";
    await tx.runAttempt.updateMany({ where: { runId, outcome: null }, data: { outcome, endedAt: now } });
    await locked.pause();
    await tx.agentRun.updateMany({ where: { id: runId }, data: { pausedAt: now } });
    return true;
  });
}

import { lockName } from "./lock-name";
import { HELD_QUEUE, WORKER_QUEUE } from "./run-queue";
import { transact } from "./transact";

/**
 * Queues each live run that has no job. That happens when a process that has lost its job still begins an attempt: the
 * worker that it outdates finishes the job, and nobody is left if the process then dies. Gives the runs' ids.
 */
export function requeueOrphans(): Promise<string[]> {
  return transact(async ({ tx, startRun }) => {
    await lockName(tx, "requeue orphans");
    // A paused run, one that waits for its seat and an acceptance run's reviewer rightly have none.
    const orphans = await tx.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "AgentRun" run
      WHERE "status" IN ('queued', 'running') AND "pausedAt" IS NULL AND "role" <> 'reviewer'
        AND coalesce("seat", '') NOT IN ('person', 'agent')
        AND NOT EXISTS (
          SELECT FROM pgboss.job
          WHERE name IN (${WORKER_QUEUE}, ${HELD_QUEUE}) AND state <= 'active' AND data->>'runId' = run."id")`;
    for (const { id } of orphans) startRun(id);
    return orphans.map(({ id }) => id);
  });
}

import { awaitedStep, type Progress } from "@/lib/domain/acceptance/steps";
import type { Tx } from "./client";
import { lockName } from "./lock-name";
import { ACCEPTANCE_QUEUE, HELD_QUEUE, queueAcceptance, WORKER_QUEUE } from "./run-queue";
import { transact, type Writing } from "./transact";

async function requeueAgentRuns({ tx, startRun }: Writing): Promise<string[]> {
  // A paused run, one that waits for its seat and an acceptance run's reviewer rightly have no job.
  const orphans = await tx.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "AgentRun" run
    WHERE "status" IN ('queued', 'running') AND "pausedAt" IS NULL AND "role" <> 'reviewer'
      AND coalesce("seat", '') NOT IN ('person', 'agent')
      AND NOT EXISTS (
        SELECT FROM pgboss.job
        WHERE name IN (${WORKER_QUEUE}, ${HELD_QUEUE}) AND state <= 'active' AND data->>'runId' = run."id")`;
  for (const { id } of orphans) startRun(id);
  return orphans.map(({ id }) => id);
}

async function requeueAcceptances(tx: Tx): Promise<string[]> {
  // One statement, so that the steps and the jobs are of one moment.
  const jobless = await tx.$queryRaw<(Progress & { id: string; projectId: string })[]>`
    SELECT run."id", heist."projectId", run."plan", (
      SELECT coalesce(json_agg(json_build_object('name', "name", 'status', "status")), '[]')
      FROM "AcceptanceStep" WHERE "runId" = run."id") AS "steps"
    FROM "AcceptanceRun" run JOIN "Heist" heist ON heist."id" = run."heistId"
    WHERE run."verdict" IS NULL AND NOT EXISTS (
      SELECT FROM pgboss.job
      WHERE name = ${ACCEPTANCE_QUEUE} AND state <= 'active' AND data->>'acceptanceId' = run."id")`;
  const orphans = jobless.filter((run) => !awaitedStep({ ...run, verdict: null }));
  for (const { id, projectId, steps } of orphans) {
    const jobId = await queueAcceptance(tx, id, projectId);
    // A job that finds a step of its own running ends it as interrupted.
    const name = steps.find(({ status }) => status === "running")?.name;
    if (name) await tx.acceptanceStep.updateMany({ where: { runId: id, name, status: "running" }, data: { jobId } });
  }
  return orphans.map(({ id }) => id);
}

/**
 * Queues each live run that has no job. That happens when a process that has lost its job still begins an attempt or a
 * step: the worker that it outdates finishes the job, and nobody is left if the process then dies. Gives the runs' ids.
 */
export function requeueOrphans(): Promise<string[]> {
  return transact(async (writing) => {
    await lockName(writing.tx, "requeue orphans");
    return [...(await requeueAgentRuns(writing)), ...(await requeueAcceptances(writing.tx))];
  });
}

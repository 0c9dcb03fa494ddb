import { fromPrisma, PgBoss } from "pg-boss";
import { singleton, takeSingleton } from "@/lib/singleton";
import { onCloseDb, type Tx } from "./client";
import { connectionSettings, POOL_SIZES } from "./connection";
import { warnOfFault } from "./warn-of-fault";

export const WORKER_QUEUE = "agent-runs";
/** No worker reads this queue. A job whose holder fails or dies falls through to the workers' queue. */
export const HELD_QUEUE = "agent-runs-held";
export const ACCEPTANCE_QUEUE = "acceptance-runs";
export const HEARTBEAT_SECONDS = 10;

export interface HeldRun {
  runId: string;
  job: { id: string; retryCount: number };
}

async function open(): Promise<PgBoss> {
  const boss = new PgBoss({
    ...connectionSettings(),
    max: POOL_SIZES.queue,
    // All its queries are short, and its pool drops a connection that has failed one.
    ...{ query_timeout: 60_000 },
    schedule: false,
    useListenNotify: true,
    superviseIntervalSeconds: 2,
    monitorIntervalSeconds: 2,
  });
  boss.on("error", (err) => warnOfFault(err, "the job queue had a fault"));
  await boss.start();
  const watched = { heartbeatSeconds: HEARTBEAT_SECONDS, expireInSeconds: 4 * 3600 };
  // The run counts its own attempts, and ends itself; these retries only bring it back to a worker.
  await boss.createQueue(WORKER_QUEUE, { ...watched, retryLimit: 50, retryDelay: 1, notify: true });
  await boss.createQueue(HELD_QUEUE, { ...watched, retryLimit: 0, deadLetter: WORKER_QUEUE });
  const long = { expireInSeconds: 20 * 3600, retryLimit: 50, retryDelay: 1, notify: true };
  await boss.createQueue(ACCEPTANCE_QUEUE, { ...watched, ...long });
  onCloseDb(async () => {
    takeSingleton("run-queue");
    await boss.stop({ graceful: false });
  });
  return boss;
}

export function runQueue(): Promise<PgBoss> {
  return singleton("run-queue", () =>
    open().catch((error) => {
      takeSingleton("run-queue");
      throw error;
    }),
  );
}

export async function queueRun(tx: Tx, runId: string): Promise<void> {
  await (await runQueue()).send(WORKER_QUEUE, { runId }, { db: fromPrisma(tx) });
}

/** A project's jobs form a group that is worked one at a time, since its environment has one address. Gives the job's id. */
export async function queueAcceptance(tx: Tx, acceptanceId: string, projectId: string): Promise<string | null> {
  return (await runQueue()).send(ACCEPTANCE_QUEUE, { acceptanceId }, { db: fromPrisma(tx), group: { id: projectId } });
}

export async function queueRunLater(runId: string, seconds: number): Promise<void> {
  await (await runQueue()).send(WORKER_QUEUE, { runId }, { startAfter: Math.ceil(seconds) });
}

/** Queues a run and takes it in one transaction, so that no other process can see it in between. */
export async function holdRun(tx: Tx, runId: string): Promise<HeldRun[]> {
  const boss = await runQueue();
  const db = fromPrisma(tx);
  await boss.send(HELD_QUEUE, { runId }, { db });
  const jobs = await boss.fetch<{ runId: string }>(HELD_QUEUE, { db });
  return jobs.map(({ id, retryCount, data }) => ({ runId: data.runId, job: { id, retryCount } }));
}

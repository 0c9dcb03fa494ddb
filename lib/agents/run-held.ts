import { HEARTBEAT_SECONDS, HELD_QUEUE, type HeldRun, runQueue } from "@/lib/db/run-queue";
import { log } from "@/lib/log";
import { workRun } from "./work-run";

/** Runs what a server action started, and each run that follows from it. If this fails or dies, a worker takes over. */
export async function runHeld({ runId, job }: HeldRun): Promise<void> {
  const boss = await runQueue();
  const warn = (err: unknown) => log.warn({ err, runId }, "a held run lost its job");
  const heartbeat = setInterval(() => boss.touch(HELD_QUEUE, job.id).catch(warn), (HEARTBEAT_SECONDS * 1000) / 3);
  const following: HeldRun[] = [];
  try {
    await workRun(runId, { onHeld: (held) => following.push(held) });
    await boss.complete(HELD_QUEUE, job);
  } catch (err) {
    log.error({ err, runId }, "a run broke off, and goes to a worker");
    await boss.fail(HELD_QUEUE, job).catch(warn);
  } finally {
    clearInterval(heartbeat);
  }
  await Promise.all(following.map(runHeld));
}

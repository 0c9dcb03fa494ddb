import { HEARTBEAT_SECONDS, HELD_QUEUE, type HeldRun, runQueue } from "@/lib/db/run-queue";
import { log } from "@/lib/log";
import { workRun } from "./work-run";

const BEAT_MS = (HEARTBEAT_SECONDS * 1000) / 3;
/** A run that its action has not begun by then goes to a worker. */
const MOST_UNBEGUN_MS = 60_000;

/**
 * Keeps the job from now on, since on a busy server the action's reply can take longer than a heartbeat. Gives the
 * function that runs it, and each run that follows from it. If that fails or dies, a worker takes over.
 */
export function keepHeld({ runId, job }: HeldRun): () => Promise<void> {
  const queue = runQueue();
  const warn = (err: unknown) => log.warn({ err, runId }, "a held run lost its job");
  const touch = async () => (await queue).touch(HELD_QUEUE, job.id);
  const heartbeat = setInterval(() => touch().catch(warn), BEAT_MS).unref();
  let kept = true;
  const letGo = setTimeout(() => {
    kept = false;
    clearInterval(heartbeat);
  }, MOST_UNBEGUN_MS).unref();

  return async () => {
    clearTimeout(letGo);
    if (!kept) return;
    const boss = await queue;
    const following: (() => Promise<void>)[] = [];
    try {
      await workRun(runId, { onHeld: (held) => following.push(keepHeld(held)) });
      await boss.complete(HELD_QUEUE, job);
    } catch (err) {
      log.error({ err, runId }, "a run broke off, and goes to a worker");
      await boss.fail(HELD_QUEUE, job).catch(warn);
    } finally {
      clearInterval(heartbeat);
    }
    await Promise.all(following.map((run) => run()));
  };
}

export const runHeld = (held: HeldRun) => keepHeld(held)();

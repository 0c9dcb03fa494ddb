import { requeueOrphans } from "@/lib/db/requeue-orphans";
import { ACCEPTANCE_QUEUE, runQueue, WORKER_QUEUE } from "@/lib/db/run-queue";
import { log } from "@/lib/log";
import { reviewWaitingRuns } from "@/lib/operations/seats/seat-run";
import { sweepThrowaways } from "@/lib/workspace/throwaway-folder";
import { tryAcceptance } from "./acceptance/work-acceptance";
import { startNotifier } from "./notifier";
import { workRun } from "./work-run";

const RUNS_AT_ONCE = 8;
const ACCEPTANCES = { localConcurrency: 3, groupConcurrency: 1 };
const REVIEW_MS = 15_000;
const SWEEP_MS = 600_000;
// With the defaults, a burst stalls and a retry waits half a minute.
const POLLING = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5 };

/** Works the runs that no server action holds: those begun through the API, and those whose process died. */
export async function startWorker(): Promise<{ stop(): Promise<void> }> {
  const boss = await runQueue();
  await boss.work<{ runId: string }>(WORKER_QUEUE, { ...POLLING, localConcurrency: RUNS_AT_ONCE }, async (jobs) => {
    for (const { data } of jobs) {
      await workRun(data.runId).catch((err) => {
        log.error({ err, runId: data.runId }, "a run broke off, and will be tried again");
        throw err;
      });
    }
  });
  await boss.work<{ acceptanceId: string }>(ACCEPTANCE_QUEUE, { ...POLLING, ...ACCEPTANCES }, async (jobs) => {
    for (const { data, ...job } of jobs) {
      await tryAcceptance(data.acceptanceId, job).catch((err) => {
        log.error({ err, ...data }, "an acceptance run broke off, and its job will come again");
        throw err;
      });
    }
  });
  const review = () =>
    Promise.all([reviewWaitingRuns(), requeueOrphans()]).catch((err) =>
      log.warn({ err }, "the waiting runs could not be reviewed"),
    );
  const reviews = setInterval(review, REVIEW_MS).unref();
  const sweeps = setInterval(sweepThrowaways, SWEEP_MS).unref();
  void sweepThrowaways();
  const notifier = startNotifier();
  return {
    async stop() {
      clearInterval(reviews);
      clearInterval(sweeps);
      await notifier.stop();
      for (const queue of [WORKER_QUEUE, ACCEPTANCE_QUEUE]) await boss.offWork(queue, { wait: false });
    },
  };
}

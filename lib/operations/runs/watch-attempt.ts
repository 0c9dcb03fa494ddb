import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { announceProgress } from "@/lib/db/follow-ledger";
import { storable } from "@/lib/domain/json";
import type { StoredTrace } from "@/lib/domain/runs/run-record";
import type { Trace, Watch } from "@/lib/domain/runs/trace";
import { log } from "@/lib/log";
import type { Attempt } from "./begin-attempt";
import { isCurrentAttempt } from "./is-current-attempt";
import { pauseIfSpent } from "./pause-if-spent";

/** Keeps an attempt's trace as it grows, even once the attempt is outdated: its tokens were spent all the same. */
export async function watchAttempt(attempt: Attempt): Promise<Watch & { hasPaused(): boolean }> {
  const { runId, number } = attempt;
  const before = await db().runAttempt.findMany({
    where: { runId, number: { lt: number } },
    select: { trace: true },
    orderBy: { number: "asc" },
  });
  let paused = false;
  let announced = "";

  async function save({ inputTokens, outputTokens, estimated, promptHash, ...trace }: Trace) {
    const data = { inputTokens, outputTokens, estimated, promptHash, trace: asJson(storable(trace)) };
    await db().runAttempt.updateMany({ where: { runId, number }, data });
    const activity = JSON.stringify(trace.activity);
    if (activity !== announced) await announceProgress(runId);
    announced = activity;
  }

  return {
    earlier: before.flatMap(({ trace }) => (trace as StoredTrace | null)?.toolCalls ?? []),
    // A reply that is being paid for is not given up for want of its record.
    report: (trace) => save(trace).catch((err) => log.warn({ err, runId }, "a run's progress was not saved")),
    async mayGoOn() {
      paused = await pauseIfSpent(runId, number);
      return !paused && isCurrentAttempt(attempt);
    },
    hasPaused: () => paused,
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import type { Following } from "@/lib/domain/commands/command";
import type { RunConfig } from "@/lib/domain/commands/config";
import type { TrialResult } from "@/lib/domain/commands/trial";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { log } from "@/lib/log";
import { runSuite } from "@/lib/workspace/commands/run-suite";
import { withEnvironment } from "@/lib/workspace/live/with-environment";

export interface TrialOrder {
  id: string;
  repository: string | null;
  snapshot: Snapshot;
  config: RunConfig;
}

const MOST_OUTPUT_CHARACTERS = 200_000;
const REPORT_MS = 500;

async function attempt({ repository, snapshot, config }: TrialOrder, following: Following): Promise<TrialResult> {
  const pinned = snapshot.find(({ name }) => name === repository);
  if (pinned) {
    const { commands: _, ...suite } = await runSuite(pinned, config, following);
    return { suite };
  }
  const ran = await withEnvironment(snapshot, config, following, (live) => live.runEndToEnd());
  const { commands: _, ...environment } = ran.environment;
  if (!ran.value) return { environment, endToEnd: null };
  const { command: __, ...endToEnd } = ran.value;
  return { environment, endToEnd };
}

/** Runs a trial in this process and keeps its row up to date. It stops when the row asks it to, or is replaced. */
export async function runTrial(order: TrialOrder): Promise<void> {
  const { id } = order;
  const stop = new AbortController();
  let [output, written] = ["", ""];
  const onOutput = (text: string) => {
    output = (output + text).slice(-MOST_OUTPUT_CHARACTERS).toWellFormed();
  };
  const running = attempt(order, { onOutput, signal: stop.signal }).catch((err): TrialResult => {
    log.error({ err }, "a trial failed");
    return { lost: true };
  });

  try {
    for (;;) {
      const result = await Promise.race([running, sleep(REPORT_MS)]);
      if (result) {
        await db().commandTrial.updateMany({ where: { id }, data: { output, result: asJson(result) } });
        return;
      }
      const data = { heardAt: new Date(), output: output === written ? undefined : output };
      written = output;
      const [row] = await db().commandTrial.updateManyAndReturn({ where: { id }, data, select: { stopping: true } });
      if (!row || row.stopping) stop.abort();
    }
  } catch (err) {
    log.error({ err }, "a trial could not be recorded");
    stop.abort();
  }
}

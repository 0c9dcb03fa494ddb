import { transact, type Writing } from "@/lib/db/transact";
import type { Problem } from "@/lib/domain/problem";
import { waitAfter } from "@/lib/domain/runs/attempts";
import type { SeatBrief } from "@/lib/domain/runs/roles";
import type { SeatName } from "@/lib/domain/runs/run-state";
import { loadBrief } from "./desks";
import { lockRun } from "./lock-run";

export interface Attempt {
  runId: string;
  number: number;
  /** An errand's is empty until the attempt is equipped. */
  brief: SeatBrief;
  repair: { output: unknown; problems: Problem[] } | null;
  /** A person may mend a form any number of times. */
  mendsFreely?: boolean;
}

const INTERRUPTED = { code: "interrupted", detail: null } as const;

/** Makes a new attempt the only one that may write, and gives it its brief. Null when the run needs none. */
export function beginAttempt(runId: string, seat: SeatName): Promise<Attempt | null> {
  return transact((writing) => beginAttemptIn(writing, runId, seat));
}

export async function beginAttemptIn(writing: Writing, runId: string, seat: SeatName): Promise<Attempt | null> {
  const { tx, now } = writing;
  const locked = await lockRun(writing, runId);
  if (!locked) return null;
  const { run, attempts } = locked;

  const unfinished = attempts.find(({ outcome }) => outcome === null);
  if (unfinished) {
    await tx.runAttempt.updateMany({
      where: { runId, outcome: null },
      data: { outcome: "interrupted", endedAt: now },
    });
    locked.logAttempt(unfinished.number, "interrupted");
    // A run that kills its process every time must not do so for ever.
    if (waitAfter(INTERRUPTED, attempts.slice(0, -1)) === null) {
      await locked.fail(INTERRUPTED);
      return null;
    }
  }

  await locked.begin();
  const number = run.attempt + 1;
  await tx.agentRun.updateMany({ where: { id: runId }, data: { ...seat, pausedAt: null } });
  await tx.runAttempt.createMany({ data: { runId, number, model: seat.model, startedAt: now } });

  const sentBack = attempts.findLast(({ outcome }) => outcome === "sent-back");
  return {
    runId,
    number,
    brief: await loadBrief(tx, locked.heistId, runId),
    repair: sentBack ? { output: sentBack.output, problems: sentBack.problems ?? [] } : null,
  };
}

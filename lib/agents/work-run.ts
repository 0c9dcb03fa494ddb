import { isOutage, outlastOutage } from "@/lib/db/outage";
import { queueRunLater } from "@/lib/db/run-queue";
import type { Delivery } from "@/lib/db/transact";
import type { Watch } from "@/lib/domain/runs/trace";
import { log } from "@/lib/log";
import { equipAttempt } from "@/lib/operations/repositories/equip-attempt";
import { type Attempt, beginAttempt } from "@/lib/operations/runs/begin-attempt";
import { endAttempt } from "@/lib/operations/runs/end-attempt";
import { isCurrentAttempt, isOpenAttempt } from "@/lib/operations/runs/is-current-attempt";
import { pauseIfSpent } from "@/lib/operations/runs/pause-if-spent";
import { watchAttempt } from "@/lib/operations/runs/watch-attempt";
import { type ChosenSeat, chooseSeat } from "./choose-seat";
import type { Seat, SeatReply } from "./seat";

export interface WorkOptions extends Delivery {
  chosen?: ChosenSeat;
  /** Waits here, instead of in the queue. */
  wait?: (seconds: number) => Promise<unknown>;
}

const WATCH_MS = 1000;
const INTERNAL = { failure: { code: "internal", detail: null } } as const;

/** Calls the seat, and hangs up when the attempt can no longer write, so that a cancelled call stops costing. */
async function call(seat: Seat, attempt: Attempt, watch: Watch): Promise<SeatReply> {
  const outdated = new AbortController();
  const checking = setInterval(async () => {
    if (!(await isCurrentAttempt(attempt).catch(() => true))) outdated.abort();
  }, WATCH_MS);
  try {
    const equipped = await equipAttempt(attempt);
    if ("failure" in equipped) return equipped;
    const { release, ...request } = equipped;
    return await seat({ ...request, repair: attempt.repair, signal: outdated.signal, watch }).finally(release);
  } catch (err) {
    // No fault of the seat's: the job comes again.
    if (isOutage(err)) throw err;
    if (!outdated.signal.aborted) log.error({ err, runId: attempt.runId }, "a seat threw");
    return INTERNAL;
  } finally {
    clearInterval(checking);
  }
}

/** A reply has been paid for, so it waits for a database that is away. */
function handIn(attempt: Attempt, reply: SeatReply, delivery: Delivery): Promise<number | null> {
  return outlastOutage(async (again) => {
    // Either the last try committed unheard, and the run may need another attempt, or a newer attempt has the run.
    if (again && !(await isOpenAttempt(attempt))) return (await isCurrentAttempt(attempt)) ? 0 : null;
    return endAttempt(attempt, reply, delivery);
  });
}

/**
 * Takes one run to its end, or to a wait, which it spends in the queue so as to hold up no other run. It is safe to
 * call twice, or for a run that has ended.
 */
export async function workRun(runId: string, { chosen: given, wait, ...delivery }: WorkOptions = {}): Promise<void> {
  for (;;) {
    // Chosen anew each time, so that a model that has been removed is not called again.
    const chosen = given ?? (await chooseSeat(runId));
    if (!chosen || (chosen.name.seat === "model" && (await pauseIfSpent(runId)))) return;
    const attempt = await beginAttempt(runId, chosen.name);
    if (!attempt) return;
    const watch = await watchAttempt(attempt);
    const reply = await call(chosen.seat, attempt, watch);
    if (watch.hasPaused()) return;
    const seconds = await handIn(attempt, reply, delivery);
    if (seconds === null) return;
    if (wait) await wait(seconds);
    else if (seconds > 0) return queueRunLater(runId, seconds);
  }
}

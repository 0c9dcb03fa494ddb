import { loadHeist } from "@/lib/db/load-heist";
import { lockHeist } from "@/lib/db/lock-heist";
import type { Writing } from "@/lib/db/transact";
import type { Command } from "@/lib/domain/heists/decide";
import { refuse } from "@/lib/domain/refusal";
import type { PastAttempt } from "@/lib/domain/runs/attempts";
import type { Errand } from "@/lib/domain/runs/errand";
import type { Failure } from "@/lib/domain/runs/failure";
import { beginAttempt, failRun, pauseRun } from "@/lib/domain/runs/run-commands";
import { isLive, type RunState } from "@/lib/domain/runs/run-state";
import { deskOf } from "../errands/errand-desks";
import { closeErrand, loadErrand, lockErrand, runSignature } from "../errands/errand-rows";
import { type Author, applyCommand } from "../heists/change-heist";

export type AttemptRow = PastAttempt & { number: number; output: unknown };

/** What the run loop does to a run, whether the heist's course or an errand's own row takes the change. */
interface RunMoves {
  begin(): Promise<unknown>;
  pause(): Promise<unknown>;
  fail(failure: Failure): Promise<unknown>;
}

async function applyTo(writing: Writing, author: Author, heistId: string, command: Command) {
  await applyCommand(writing, author, await loadHeist(writing.tx, heistId), command);
}

function courseMoves(apply: (command: Command) => Promise<void>, runId: string): RunMoves {
  return {
    begin: () => apply((change) => beginAttempt(change, runId)),
    pause: () => apply((change) => pauseRun(change, runId)),
    fail: (failure) => apply((change) => failRun(change, runId, failure)),
  };
}

function errandMoves(writing: Writing, author: Author, errand: Errand): RunMoves {
  const { id, role, heistId } = errand;
  const { agentRun } = writing.tx;
  return {
    begin: () => agentRun.updateMany({ where: { id }, data: { status: "running", attempt: { increment: 1 } } }),
    async pause() {
      await agentRun.updateMany({ where: { id }, data: { status: "queued" } });
      writing.append({ ...author, kind: "run.paused", heistId, subjectId: id, data: { role } });
    },
    async fail(failure) {
      await closeErrand(writing, errand, { status: "failed", failure });
      await deskOf(role).givenUp?.(writing, errand, failure);
    },
  };
}

/** A run with its heist locked, or null once it has ended. Whatever is written through it is signed by the run. */
export async function lockRun(writing: Writing, runId: string) {
  const { tx } = writing;
  const where = { id: runId };
  const row = await tx.agentRun.findUnique({
    where,
    select: { slot: true, heist: { select: { id: true, projectId: true } } },
  });
  if (!row) return null;
  const heistId = row.heist.id;
  const errand = row.slot === null ? null : ((await loadErrand(tx, runId)) ?? refuse("not-found"));
  await (errand ? lockErrand(tx, errand) : lockHeist(tx, heistId));
  const select = { id: true, role: true, status: true, attempt: true };
  const run = (await tx.agentRun.findUniqueOrThrow({ where, select })) as Pick<RunState, keyof typeof select>;
  if (!isLive(run)) return null;

  const attempts = await tx.runAttempt.findMany({
    // What an earlier holder tried neither counts against the next nor is shown to them.
    where: { runId, OR: [{ claimId: null }, { claim: { releasedAt: null } }] },
    select: { number: true, outcome: true, problems: true, output: true },
    orderBy: { number: "asc" },
  });
  const author: Author = { projectId: row.heist.projectId, by: runSignature(run) };
  const apply = (command: Command) => applyTo(writing, author, heistId, command);
  return {
    run,
    heistId,
    errand,
    attempts: attempts as unknown as AttemptRow[],
    apply,
    ...(errand ? errandMoves(writing, author, errand) : courseMoves(apply, runId)),
    /** Puts an attempt that gave no accepted output on record. Its words stay out, as they may hold unasked questions. */
    logAttempt(number: number, outcome: string) {
      const data = { role: run.role, number, outcome };
      writing.append({ ...author, kind: "run.attempt-ended", heistId, subjectId: runId, data });
    },
  };
}

export type LockedRun = NonNullable<Awaited<ReturnType<typeof lockRun>>>;

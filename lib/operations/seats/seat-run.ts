import { readDb } from "@/lib/db/client";
import type { LedgerKind } from "@/lib/db/ledger";
import { snapshot, transact, type Writing } from "@/lib/db/transact";
import type { JsonObject } from "@/lib/domain/json";
import { waitsForSeat } from "@/lib/domain/seats/seat";
import { lockRun } from "../runs/lock-run";
import { type Standing, standingOf, WAITING, waitsRightly } from "./standing";

const waits = (seat: string | null) => waitsForSeat({ seat });

function recordForRun({ append }: Writing, { run }: Standing, kind: LedgerKind, data: JsonObject) {
  const by = { kind: "agent", id: run.id, name: run.role, personId: null } as const;
  const { projectId, id: heistId } = run.heist;
  append({ projectId, heistId, by, kind, subjectId: run.id, data: { role: run.role, ...data } });
}

/** A result that is on its way in can no longer be accepted. */
async function outdateAttempts({ tx, now }: Writing, runId: string) {
  const data = { outcome: "outdated", endedAt: now };
  const { count } = await tx.runAttempt.updateMany({ where: { runId, outcome: null }, data });
  await tx.agentRun.updateMany({ where: { id: runId }, data: { status: "queued", attempt: { increment: count } } });
}

export async function releaseClaim(writing: Writing, { id, runId }: { id: string; runId: string }) {
  await writing.tx.seatClaim.update({ where: { id }, data: { releasedAt: writing.now } });
  await writing.tx.agentRun.updateMany({ where: { id: runId }, data: { holder: null } });
  await outdateAttempts(writing, runId);
}

/**
 * Brings a run in line with its seat: lets go of a claim that has lapsed, and leaves the run waiting for its person or
 * agent, or fails it if that person cannot take it. Gives how it stood before, or null if it has ended.
 */
export async function seatRun(writing: Writing, runId: string): Promise<Standing | null> {
  const { tx, now } = writing;
  const locked = await lockRun(writing, runId);
  const standing = locked && (await standingOf(tx, runId, now));
  if (!locked || !standing || waitsRightly(standing)) return standing;
  const { run, filler, claim, lapse, failure } = standing;

  if (claim && lapse) {
    await releaseClaim(writing, claim);
    recordForRun(writing, standing, "run.released", { holder: claim.name, why: lapse });
  }
  const seat = waits(filler.kind) ? filler.kind : null;
  if (!seat && !waits(run.seat) && !failure) return standing;
  if (seat === run.seat && seat === "agent") return standing;
  const holder = filler.kind === "person" ? filler.name : null;
  await tx.agentRun.updateMany({
    where: { id: runId },
    data: { seat, holder, model: null, ...(seat && { pausedAt: null }) },
  });
  if (failure) {
    await locked.fail(failure);
  } else if (seat) {
    await outdateAttempts(writing, runId);
    if (holder && filler.id) {
      await tx.seatClaim.create({ data: { runId, personId: filler.id, name: holder, createdAt: now } });
    }
    recordForRun(writing, standing, "run.waiting", { seat, holder });
  }
  return standing;
}

/** For a run that no worker holds: if its seat now needs one, it is queued again. */
export async function reseatRun(writing: Writing, runId: string): Promise<void> {
  const before = await seatRun(writing, runId);
  if (!before) return;
  const { run, filler } = before;
  // Only a model spends the budget, so any other seat may go on.
  const resumes = run.pausedAt !== null && filler.kind !== "model";
  if (resumes) await writing.tx.agentRun.updateMany({ where: { id: runId }, data: { pausedAt: null } });
  if ((resumes || waits(run.seat)) && !waits(filler.kind)) writing.startRun(runId);
}

/** For a worker: the model or the checklist to call. Null when the run has ended, or now waits for someone. */
export async function takeSeat(runId: string) {
  const seen = await snapshot((tx) => standingOf(tx, runId, new Date()));
  const involvesWaiting = seen && (waits(seen.filler.kind) || waits(seen.run.seat) || seen.failure);
  const standing = involvesWaiting ? await transact((writing) => seatRun(writing, runId)) : seen;
  return standing && !waits(standing.filler.kind) ? { name: standing.filler.name, model: standing.model } : null;
}

/** Catches what no operation announces: an abandoned claim, a holder who has left, a new Don, a new SEKISHO_MODEL. */
export async function reviewWaitingRuns(): Promise<void> {
  for (const { id } of await readDb().agentRun.findMany({ where: WAITING, select: { id: true } })) {
    const standing = await snapshot((tx) => standingOf(tx, id, new Date()));
    if (standing && !waitsRightly(standing)) await transact((writing) => reseatRun(writing, id));
  }
}

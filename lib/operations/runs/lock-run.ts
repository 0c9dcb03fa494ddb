import { loadHeist } from "@/lib/db/load-heist";
import { lockHeist } from "@/lib/db/lock-heist";
import type { Writing } from "@/lib/db/transact";
import type { Command } from "@/lib/domain/heists/decide";
import type { PastAttempt } from "@/lib/domain/runs/attempts";
import { isLive } from "@/lib/domain/runs/run-state";
import { type Author, applyCommand } from "../heists/change-heist";

export type AttemptRow = PastAttempt & { number: number; output: unknown };

/** A run with its heist locked, or null once it has ended. Whatever is written through it is signed by the run. */
export async function lockRun(writing: Writing, runId: string) {
  const { tx } = writing;
  const row = await tx.agentRun.findUnique({
    where: { id: runId },
    select: { heist: { select: { id: true, projectId: true } } },
  });
  if (!row) return null;
  await lockHeist(tx, row.heist.id);
  const heist = await loadHeist(tx, row.heist.id);
  const run = heist.runs.find(({ id }) => id === runId);
  if (!run || !isLive(run)) return null;

  const attempts = await tx.runAttempt.findMany({
    // What an earlier holder tried neither counts against the next nor is shown to them.
    where: { runId, OR: [{ claimId: null }, { claim: { releasedAt: null } }] },
    select: { number: true, outcome: true, problems: true, output: true },
    orderBy: { number: "asc" },
  });
  const by = { kind: "agent", id: runId, name: run.role, personId: null } as const;
  const author: Author = { projectId: row.heist.projectId, by };
  return {
    run,
    attempts: attempts as unknown as AttemptRow[],
    apply: (command: Command) => applyCommand(writing, author, heist, command),
    /** Puts an attempt that gave no accepted output on record. Its words stay out, as they may hold unasked questions. */
    logAttempt(number: number, outcome: string) {
      const data = { role: run.role, number, outcome };
      writing.append({ ...author, kind: "run.attempt-ended", heistId: heist.id, subjectId: runId, data });
    },
  };
}

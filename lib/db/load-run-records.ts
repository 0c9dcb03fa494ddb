import type { FailureCode } from "@/lib/domain/runs/failure";
import { attemptRecord, type RunRecord } from "@/lib/domain/runs/run-record";
import type { RunStatus } from "@/lib/domain/runs/run-state";
import { notEnforced } from "@/lib/domain/seats/seat-of";
import type { Tx } from "./client";
import type { Prisma } from "./generated/client";

/** Runs as members may read them, the newest first. */
export async function loadRunRecords(tx: Tx, where: Prisma.AgentRunWhereInput, take?: number): Promise<RunRecord[]> {
  const rows = await tx.agentRun.findMany({
    where,
    take,
    omit: { output: true },
    include: { heist: { select: { slug: true } }, attempts: { omit: { output: true }, orderBy: { number: "asc" } } },
    orderBy: { position: "desc" },
  });
  return rows.map(({ id, role, task, seat, model, createdAt, endedAt, ...row }) => {
    const status = row.status as RunStatus;
    const attempts = row.attempts.map((attempt) => attemptRecord(attempt, status));
    return {
      ...({ id, role, task, seat, model } as Pick<RunRecord, "id" | "role" | "task" | "seat" | "model">),
      holder: row.holder,
      ...notEnforced({ role, seat }),
      snapshot: (row.snapshot ?? []) as RunRecord["snapshot"],
      heist: row.heist.slug,
      status: status === "queued" && row.pausedAt ? "paused" : status,
      failure: row.failureCode ? { code: row.failureCode as FailureCode, detail: row.failureDetail } : null,
      createdAt,
      endedAt,
      inputTokens: attempts.reduce((sum, { inputTokens }) => sum + inputTokens, 0),
      outputTokens: attempts.reduce((sum, { outputTokens }) => sum + outputTokens, 0),
      estimated: attempts.some(({ estimated }) => estimated),
      attempts,
    };
  });
}

import type { Budget } from "@/lib/domain/runs/budget";
import type { Tx } from "./client";

export const PAUSED = { status: "queued", pausedAt: { not: null } } as const;

export async function loadBudget(tx: Tx, heistId: string): Promise<Budget> {
  const [budget] = await tx.$queryRaw<[Budget]>`
    SELECT heist."tokenBudget" AS "limit",
      (coalesce(sum(attempt."inputTokens"), 0) + coalesce(sum(attempt."outputTokens"), 0))::float8 AS "used",
      coalesce(bool_or(attempt."estimated"), false) AS "estimated",
      coalesce(bool_or(run."status" = 'queued' AND run."pausedAt" IS NOT NULL), false) AS "paused"
    FROM "Heist" heist
      LEFT JOIN "AgentRun" run ON run."heistId" = heist."id"
      LEFT JOIN "RunAttempt" attempt ON attempt."runId" = run."id"
    WHERE heist."id" = ${heistId} GROUP BY heist."id"`;
  return budget;
}

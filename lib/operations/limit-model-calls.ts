import { spend } from "@/lib/db/rate-counts";
import type { Writing } from "@/lib/db/transact";
import type { Actor } from "@/lib/domain/access";
import { modelAllowance, USUAL_MODEL_STARTS } from "@/lib/domain/people/throttle";
import { refuse } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import { assignmentOf } from "./seats/assignment";

/** Counts one model call, or refuses the transaction that would start it. */
export async function countModelCall({ tx, now }: Writing, who: string): Promise<void> {
  const limit = Number(env.modelStartsPerMinute ?? USUAL_MODEL_STARTS);
  const seconds = await spend(tx, [modelAllowance(who, limit)], now);
  if (seconds > 0) refuse("too-many-model-calls", { limit, seconds });
}

/** Counts a call that starts a run for a model. A person's tokens share an allowance, so a script cannot stop its owner. */
export async function limitModelRuns(writing: Writing, { person, token }: Actor, projectId: string, runIds: string[]) {
  if (runIds.length === 0) return;
  const who = token ? `tokens of ${person?.id ?? projectId}` : person.id;
  const runs = await writing.tx.agentRun.findMany({ where: { id: { in: runIds } }, select: { role: true } });
  for (const { role } of runs) {
    const { filler } = await assignmentOf(writing.tx, projectId, role);
    if (filler.kind === "model") return countModelCall(writing, who);
  }
}

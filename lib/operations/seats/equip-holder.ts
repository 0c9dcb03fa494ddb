import { db } from "@/lib/db/client";
import { transact } from "@/lib/db/transact";
import { storable } from "@/lib/domain/json";
import { refuse } from "@/lib/domain/refusal";
import { failRun } from "@/lib/domain/runs/run-commands";
import type { ToolCall } from "@/lib/domain/runs/trace";
import { equipAttempt } from "../repositories/equip-attempt";
import { lockRun } from "../runs/lock-run";
import type { HeldBrief } from "./held-run";

/** Adds the snapshot to a holder's brief. As for a model, a repository that cannot be fetched fails the run. */
export async function equipHolder(held: HeldBrief) {
  const { runId } = held;
  const equipped = await equipAttempt(held);
  if ("brief" in equipped) return { ...held, brief: equipped.brief, hasFiles: equipped.reader !== null };
  await transact(async (writing) => {
    await (await lockRun(writing, runId))?.apply((change) => failRun(change, runId, equipped.failure));
  });
  return refuse("run-lacks-repository", { detail: equipped.failure.detail ?? "" });
}
export type EquippedBrief = Awaited<ReturnType<typeof equipHolder>>;

// An attempt begins only when a result is posted, so the claim keeps these for its record until then.

export async function notePrompt(claimId: string, promptHash: string): Promise<void> {
  await db().seatClaim.updateMany({ where: { id: claimId }, data: { promptHash } });
}

const MOST_NOTED_CALLS = 500;

export async function noteToolCall(claimId: string, call: ToolCall): Promise<void> {
  await db().$executeRaw`
    UPDATE "SeatClaim" SET "toolCalls" = "toolCalls" || ${JSON.stringify([storable(call)])}::jsonb
    WHERE "id" = ${claimId} AND jsonb_array_length("toolCalls") < ${MOST_NOTED_CALLS}`;
}

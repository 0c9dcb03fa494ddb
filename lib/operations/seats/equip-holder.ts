import { db } from "@/lib/db/client";
import { transact } from "@/lib/db/transact";
import { storable } from "@/lib/domain/json";
import { refuse } from "@/lib/domain/refusal";
import type { ToolCall } from "@/lib/domain/runs/trace";
import { formOf } from "@/lib/domain/seats/output-form";
import { wireSchema } from "@/lib/models/wire-schema";
import { equipAttempt } from "../repositories/equip-attempt";
import { lockRun } from "../runs/lock-run";
import type { HeldBrief } from "./held-run";

/** Adds the snapshot to a holder's brief. As for a model, a repository that cannot be fetched fails the run. */
export async function equipHolder(held: HeldBrief) {
  const { runId } = held;
  const equipped = await equipAttempt(held);
  if ("brief" in equipped) {
    const { brief, schema, reader, release } = equipped;
    await release?.();
    return { ...held, brief, hasFiles: reader !== null, schema: wireSchema(schema), form: formOf(schema) };
  }
  await transact(async (writing) => {
    await (await lockRun(writing, runId))?.fail(equipped.failure);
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

import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import type { Writing } from "@/lib/db/transact";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { mayCancel } from "@/lib/domain/runs/errand";
import { type Signature, signatureOf } from "@/lib/domain/signature";
import { operation } from "../operation";
import { deskOf } from "./errand-desks";
import { closeErrand, LIVE_ERRAND, loadErrand, lockErrand } from "./errand-rows";

/** Cancels the live errands that match and tells their desks. Gives how many there were. */
export async function cancelErrands(writing: Writing, where: Prisma.AgentRunWhereInput, by: Signature, why: string) {
  const { tx } = writing;
  let count = 0;
  for (const { id } of await tx.agentRun.findMany({ where: { AND: [where, LIVE_ERRAND] }, select: { id: true } })) {
    const errand = (await loadErrand(tx, id)) ?? refuse("not-found");
    await lockErrand(tx, errand);
    if ((await tx.agentRun.count({ where: { id, ...LIVE_ERRAND } })) === 0) continue;
    await closeErrand(writing, errand, { status: "cancelled", why, by });
    await deskOf(errand.role).givenUp?.(writing, errand, null);
    count += 1;
  }
  return count;
}

/** To try again, send a new one: the rules for sending are then checked afresh. */
export const cancelErrand = operation({
  within: "runId",
  allow: "file",
  input: z.object({ runId: Id }),
  async run(context, { runId }) {
    const errand = (await loadErrand(context.tx, runId)) ?? refuse("not-found");
    if (!mayCancel(errand.sentBy, context.actor)) refuse("not-the-sender", { name: errand.sentBy.name });
    const count = await cancelErrands(context, { id: runId }, signatureOf(context.actor), "by-hand");
    return count > 0 ? { cancelled: true } : refuse("run-not-live");
  },
});

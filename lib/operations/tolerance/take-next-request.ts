import { z } from "zod";
import { lockHeist } from "@/lib/db/lock-heist";
import { MOVES } from "@/lib/domain/findings/moves";
import { Slug } from "@/lib/domain/input";
import { findHeistId } from "../heists/find-heist";
import { operation } from "../operation";
import { heldQueue } from "./held-queue";

/**
 * For a decider who may not answer the pending question: asks the first that they may. The other goes back in the queue at
 * its own rank. With nothing in their way, or nothing for them behind it, nothing changes.
 */
export const takeNextRequest = operation({
  within: "project",
  allow: MOVES.tolerate,
  input: z.object({ project: Slug, heist: Slug }),
  async run(context, { heist }) {
    const { tx, record } = context;
    const heistId = await findHeistId(context, heist);
    await lockHeist(tx, heistId);
    const held = await heldQueue(context, heistId);
    if (!held?.next) return { questionId: null };
    const { questionId, finding } = held.next;
    await tx.question.updateMany({ where: { id: held.pending.questionId }, data: { status: "queued" } });
    await tx.question.updateMany({ where: { id: questionId }, data: { status: "pending" } });
    record({ kind: "tolerance.brought-forward", heistId, subjectId: finding.id, data: { questionId } });
    return { questionId };
  },
});

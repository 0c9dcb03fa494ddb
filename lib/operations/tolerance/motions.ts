import type { FindingState, Motion } from "@/lib/domain/findings/finding";
import { turnOf } from "@/lib/domain/findings/second-person";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import type { SecondOption } from "@/lib/domain/tolerance/tolerance";
import type { Acting } from "../operation";
import { askNextRequest, queueRequest, withdrawRequest, writeAnswer } from "./request-queue";

export async function answerMotion(context: Acting, { request }: FindingState, option: SecondOption, reason: string) {
  const { tx, now, actor } = context;
  if (actor.token) refuse("needs-person");
  const { questionId } = request ?? refuse("stale-question");
  await tx.question.updateMany({ where: { id: questionId }, data: { status: "answered" } });
  await writeAnswer({ tx, now, actor }, questionId, option, reason);
}

/** A checker's wish to downgrade, move or refute a locked finding. Unless it passes, it now waits for a second person. */
export async function putMotion(
  context: Acting,
  finding: FindingState,
  motion: Exclude<Motion, { kind: "tolerate" }>,
  reason: string,
) {
  const { tx, actor, record } = context;
  const { request, heistId } = finding;
  const { passes, seconds, selfChecked } = turnOf(motion, finding, context);
  if (seconds) await answerMotion(context, finding, "agree", reason);
  if (!passes) {
    // A finding has one question at a time, and a request was about a defect that is now in doubt.
    if (request && !seconds) await withdrawRequest(tx, request, "finding-changed");
    const words = { motion: motion.kind, ...(motion.kind === "downgrade" && { severity: motion.severity }), reason };
    const to = motion.kind === "move" ? motion.returnTo : null;
    const asked = { ...words, returnFeature: to?.feature, returnGate: to?.gate, by: signatureOf(actor) };
    const questionId = await queueRequest(context, finding, asked);
    record({ kind: "finding.proposed", heistId, subjectId: finding.id, data: { ...words, ...to, questionId } });
  }
  if (seconds || !passes) await askNextRequest(context, heistId);
  return {
    passes,
    selfChecked,
    /** For the ledger: the question whose answer let it pass. */
    seconding: seconds && request ? { seconds: request.questionId } : null,
    /** The tolerance request that still waits. */
    request: passes && !seconds ? request : null,
  };
}

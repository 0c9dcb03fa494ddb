import { z } from "zod";
import type { FindingState } from "@/lib/domain/findings/finding";
import { checkMove } from "@/lib/domain/findings/moves";
import { OptionalProse, Prose } from "@/lib/domain/input";
import type { Signature } from "@/lib/domain/signature";
import { checkExpiry, ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { TOLERANCE_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import type { Context } from "../operation";
import { decisionAbout, decisionReply, signedBy } from "./decision-row";
import { askNextRequest, toleranceQuestion, withdrawRequest } from "./request-queue";

type Deciding = Pick<Context<"tolerate">, "tx" | "now" | "actor" | "project" | "record">;

/** It has no field for a name: that comes from the sign-in. */
export const Decision = z.object({
  decision: z.enum(TOLERANCE_OPTIONS).default("tolerate"),
  reason: Prose,
  control: OptionalProse,
  expiresOn: ExpiresOn,
});

/** The question that a decision answers: the pending request, or else one that is written with it. */
async function answeredQuestion({ tx, now }: Deciding, finding: FindingState) {
  const { request } = finding;
  if (request?.status === "pending") {
    const { questionId } = request;
    await tx.question.updateMany({ where: { id: questionId }, data: { status: "answered" } });
    const { by, reason } = await tx.toleranceRequest.findUniqueOrThrow({ where: { questionId } });
    return { questionId, request: { by: (by as Signature).name, reason } };
  }
  // Nobody has seen a queued request, so this is no answer to it.
  if (request) await withdrawRequest(tx, request, "decided-on-board");
  const { id } = await tx.question.create({ data: toleranceQuestion(finding, "answered", now), select: { id: true } });
  return { questionId: id, request: null };
}

/** One decision about locked findings: all of them or none. Each gets its own question, answer and row. */
export async function recordDecisions(
  context: Deciding,
  findings: FindingState[],
  { decision, reason, ...terms }: z.output<typeof Decision>,
) {
  const { tx, now, actor, project, record } = context;
  const expiry = decision === "tolerate" ? checkExpiry(terms.expiresOn, project.timeZone, now) : null;
  const [kind, control] = expiry ? ["granted", terms.control] : ["refused", null];
  const checked = findings.map((finding) => ({ finding, ...checkMove("tolerate", finding, context) }));

  const replies = [];
  for (const { finding, selfChecked } of checked) {
    const { questionId, request } = await answeredQuestion(context, finding);
    const { id: byId, name: byName } = actor.person;
    await tx.answer.createMany({ data: { questionId, optionId: decision, text: reason, byId, byName, at: now } });
    const row = await tx.toleranceDecision.create({
      data: {
        ...decisionAbout(finding, project.id, now),
        ...signedBy(actor.person),
        ...{ kind, questionId, reason, control, selfChecked, ...expiry },
      },
    });
    record({
      kind: `tolerance.${kind}`,
      heistId: finding.heistId,
      subjectId: finding.id,
      data: { decisionId: row.id, questionId, request, reason, control, expiresOn: row.expiresOn, selfChecked },
    });
    replies.push(decisionReply(row));
  }

  for (const heistId of new Set(findings.map(({ heistId }) => heistId))) await askNextRequest(tx, heistId);
  // One statement, so that the tally's rows are locked in one order.
  const where = { id: { in: findings.map(({ id }) => id) } };
  if (expiry) await tx.finding.updateMany({ where, data: { toleratedUntil: expiry.expiresAt } });
  return replies;
}

import { z } from "zod";
import { type FindingState, findingKey } from "@/lib/domain/findings/finding";
import { checkMove } from "@/lib/domain/findings/moves";
import { OptionalProse, orElse, Prose } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import type { Severity } from "@/lib/domain/severity";
import type { Signature } from "@/lib/domain/signature";
import { checkExpiry, ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { TOLERANCE_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import { askDons } from "../gates/ask-don";
import type { Context } from "../operation";
import { decisionAbout, decisionReply, signedBy } from "./decision-row";
import { askNextRequest, closeWithdrawnRequests, toleranceQuestion, withdrawRequest } from "./request-queue";

type Deciding = Pick<Context<"tolerate">, keyof Context>;

/** It has no field for a name: that comes from the sign-in. */
export const Decision = z.object({
  decision: orElse(z.enum(TOLERANCE_OPTIONS), "tolerate"),
  reason: Prose,
  control: OptionalProse,
  expiresOn: ExpiresOn,
});

/** Nobody decides about a severity that they were not shown. */
export function checkShown({ number, severity }: FindingState, shown: Severity | null | undefined) {
  if (shown && shown !== severity) refuse("severity-changed", { finding: findingKey(number), severity });
}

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
  /** The grant that a renewal replaces. */
  endsId?: string,
) {
  const { tx, now, actor, project, record } = context;
  const expiry = decision === "tolerate" ? checkExpiry(terms.expiresOn, project.timeZone, now) : null;
  const [kind, control] = expiry ? ["granted", terms.control] : ["refused", null];
  const checked = findings.map((finding) => ({
    finding,
    ...checkMove(endsId ? "renew" : "tolerate", finding, context),
  }));

  const replies = [];
  for (const { finding, selfChecked } of checked) {
    const { questionId, request } = await answeredQuestion(context, finding);
    if (finding.requesters.length > 0) await closeWithdrawnRequests(tx, finding.id);
    const { id: byId, name: byName } = actor.person;
    await tx.answer.createMany({ data: { questionId, optionId: decision, text: reason, byId, byName, at: now } });
    const row = await tx.toleranceDecision.create({
      data: {
        ...decisionAbout(finding, project.id, now),
        ...signedBy(actor.person),
        ...{ kind, questionId, endsId, reason, control, selfChecked, ...expiry },
      },
    });
    record({
      kind: `tolerance.${kind}`,
      heistId: finding.heistId,
      subjectId: finding.id,
      data: {
        decisionId: row.id,
        questionId,
        request,
        reason,
        control,
        expiresOn: row.expiresOn,
        selfChecked,
        ...(endsId && { endsId }),
      },
    });
    replies.push(decisionReply(row));
  }

  for (const heistId of new Set(findings.map(({ heistId }) => heistId))) await askNextRequest(context, heistId);
  // One statement, so that the tally's rows are locked in one order.
  const where = { id: { in: findings.map(({ id }) => id) } };
  if (expiry) await tx.finding.updateMany({ where, data: { toleratedUntil: expiry.expiresAt } });
  if (expiry) await askDons(context, [...new Set(findings.map(({ returnFeatureId }) => returnFeatureId))]);
  return replies;
}

import { z } from "zod";
import { type FindingState, findingKey, isTolerated } from "@/lib/domain/findings/finding";
import { Evidence, OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { checkMove } from "@/lib/domain/findings/moves";
import { turnOf } from "@/lib/domain/findings/second-person";
import { orElse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import type { Severity } from "@/lib/domain/severity";
import { signatureOf } from "@/lib/domain/signature";
import { checkExpiry, ExpiresOn, earlierDay, expiryRange } from "@/lib/domain/tolerance/expiry";
import { TOLERANCE_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import { askDons } from "../gates/ask-don";
import type { Context } from "../operation";
import { decisionAbout, decisionReply, signedBy } from "./decision-row";
import { newestGrant } from "./end-tolerance";
import {
  askNextRequest,
  closeWithdrawnRequests,
  queueRequest,
  toleranceQuestion,
  withdrawRequest,
  writeAnswer,
} from "./request-queue";

type Deciding = Pick<Context<"tolerate">, keyof Context>;

/** It has no field for a name: that comes from the sign-in. */
export const Decision = z.object({
  decision: orElse(z.enum(TOLERANCE_OPTIONS), "tolerate"),
  reason: Evidence,
  control: OptionalEvidence,
  expiresOn: ExpiresOn,
});
type Given = z.output<typeof Decision>;

/** Nobody decides about a severity that they were not shown. */
export function checkShown({ number, severity }: FindingState, shown: Severity | null | undefined) {
  if (shown && shown !== severity) refuse("severity-changed", { finding: findingKey(number), severity });
}

/** The question that a decision answers: the one that waits, or else one that is written with it. */
async function answeredQuestion({ tx, now }: Deciding, finding: FindingState, final: boolean) {
  const { request } = finding;
  // Until a second person has decided, the request goes on barring whoever made it.
  const reason = final ? null : "awaits-second";
  if (request && (request.status === "pending" || request.motion)) {
    const { questionId } = request;
    await tx.question.updateMany({ where: { id: questionId }, data: { status: "answered", reason } });
    if (request.motion) return { questionId, request: null };
    const asked = await tx.toleranceRequest.findUniqueOrThrow({ where: { questionId } });
    return { questionId, request: { by: request.by.name, reason: asked.reason } };
  }
  // Nobody has seen a queued request, so this is no answer to it.
  if (request) await withdrawRequest(tx, request, reason ?? "decided-on-board");
  const { id } = await tx.question.create({ data: toleranceQuestion(finding, "answered", now), select: { id: true } });
  return { questionId: id, request: null };
}

/** The columns of the row that a decision about one finding comes to. */
async function outcomeOf(context: Deciding, finding: FindingState, given: Given, renews: boolean) {
  const { tx, now, project } = context;
  const motion = finding.request?.motion;
  const turn = turnOf({ kind: "tolerate" }, finding, context);
  const own = motion ? turn : checkMove(renews ? "renew" : "tolerate", finding, context);
  const proposal =
    motion?.kind === "tolerate"
      ? await tx.toleranceDecision.findUniqueOrThrow({ where: { id: motion.proposalId } })
      : null;
  const usual = { expiresOn: null, expiresAt: null, control: null, endsId: null, secondsId: proposal?.id ?? null };
  if (given.decision === "refuse") return { ...usual, kind: "refused" as const, selfChecked: own.selfChecked };

  const { timeZone } = project;
  const { earliest, latest } = expiryRange(timeZone, now, finding.longestDays);
  const proposed = proposal?.expiresOn && proposal.expiresOn >= earliest ? proposal.expiresOn : null;
  // Two people agree only to the shorter of their terms.
  const day = proposed ? earlierDay(given.expiresOn ?? latest, proposed) : given.expiresOn;
  const expiry = checkExpiry(day, timeZone, now, finding);
  const terms = { ...usual, ...expiry, control: given.control ?? proposal?.control ?? null };
  // A proposal whose last day has passed is agreed to by nobody, so this person is the first again.
  const stale = proposal !== null && proposed === null;
  if (!turn.passes || stale) return { ...terms, kind: "proposed" as const, secondsId: null, selfChecked: false };
  const endsId = isTolerated(finding, now) ? (await newestGrant(tx, finding.id)).id : null;
  return { ...terms, kind: "granted" as const, endsId, selfChecked: own.selfChecked };
}

/** One decision about locked findings: all of them or none. Each gets its own question, answer and row. */
export async function recordDecisions(context: Deciding, findings: FindingState[], given: Given, renews = false) {
  const { tx, now, actor, project, record } = context;
  const { decision, reason } = given;
  const rows = [];
  for (const finding of findings) {
    const outcome = await outcomeOf(context, finding, given, renews);
    const { kind, control, expiresOn, selfChecked, endsId, secondsId } = outcome;
    const { questionId, request } = await answeredQuestion(context, finding, kind !== "proposed");
    const agrees = finding.request?.motion && decision === "tolerate";
    await writeAnswer(context, questionId, agrees ? "agree" : decision, reason);
    const row = await tx.toleranceDecision.create({
      data: { ...decisionAbout(finding, project.id, now), ...signedBy(actor.person), ...outcome, questionId, reason },
    });
    if (kind === "proposed") {
      const motion = { motion: "tolerate", proposalId: row.id };
      await queueRequest(context, finding, { by: signatureOf(actor), reason, control, expiresOn, ...motion });
    } else if (finding.requesters.length > 0) await closeWithdrawnRequests(tx, finding.id);
    record({
      kind: `tolerance.${kind}`,
      heistId: finding.heistId,
      subjectId: finding.id,
      data: {
        ...{ decisionId: row.id, questionId, request, reason, control, expiresOn, selfChecked },
        ...(endsId && { endsId }),
        ...(secondsId && { secondsId }),
      },
    });
    rows.push(row);
  }

  for (const heistId of new Set(findings.map(({ heistId }) => heistId))) await askNextRequest(context, heistId);
  const granted = rows.filter(({ kind }) => kind === "granted").map(({ id }) => id);
  if (granted.length > 0) {
    // One statement, so that the tally's rows are locked in one order.
    await tx.$executeRaw`
      UPDATE "Finding" f SET "toleratedUntil" = g."expiresAt" FROM "ToleranceDecision" g
      WHERE g."id" = ANY(${granted}) AND f."id" = g."findingId"`;
    await askDons(context, [...new Set(findings.map(({ returnFeatureId }) => returnFeatureId))]);
  }
  return rows.map(decisionReply);
}

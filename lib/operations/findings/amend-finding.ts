import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { type FindingState, findingKey, isTolerated } from "@/lib/domain/findings/finding";
import { Evidence, optional, ReturnTo } from "@/lib/domain/findings/finding-input";
import { checkAmendment, MOVES, type Placing } from "@/lib/domain/findings/moves";
import { freesGate } from "@/lib/domain/findings/second-person";
import { Id, maybe } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { isMoreSevere, SEVERITIES } from "@/lib/domain/severity";
import { featureNamed } from "../features/feature-named";
import { askDons } from "../gates/ask-don";
import { type Acting, operation } from "../operation";
import { endTolerance } from "../tolerance/end-tolerance";
import { putMotion } from "../tolerance/motions";
import { askAnew, rankOf } from "../tolerance/request-queue";

const Amendment = z.object({
  findingId: Id,
  severity: optional(z.enum(SEVERITIES)),
  returnTo: maybe(ReturnTo),
  reason: Evidence,
});

/** The part of an amendment that may take two people. Only one such thing is asked at a time. */
function motionIn(finding: FindingState, { severity, returnTo }: Placing, context: Acting) {
  // A motion that waits is still decided as one, should the policy have eased since.
  const takesTwo = finding.needsTwo || finding.request?.motion?.kind === "move";
  const move = takesTwo && freesGate(finding, returnTo) ? ({ kind: "move", returnTo } as const) : null;
  if (!isMoreSevere(finding.severity, severity)) return move;
  const downgrade = { kind: "downgrade", severity } as const;
  const atOnce = context.project.workingAlone && !context.actor.token;
  return move && !atOnce ? refuse("one-motion-at-a-time", { finding: findingKey(finding.number) }) : downgrade;
}

/** `restores` is for the rules themselves, when they put back what someone should not have moved. */
export async function recordAmendment(context: Acting, amendment: z.output<typeof Amendment> & { restores?: boolean }) {
  const { findingId, severity, returnTo, reason, restores } = amendment;
  const { tx, now, project, record } = context;
  const destination = returnTo ? [(await featureNamed(context, returnTo.feature, "returnTo")).id] : [];
  const finding = await lockFinding(tx, project.id, findingId, destination);
  const from = { severity: finding.severity, returnTo: finding.returnTo };
  const wish = { severity: severity ?? from.severity, returnTo: returnTo ?? from.returnTo };
  const own = checkAmendment(finding, wish, context);
  const motion = restores ? null : motionIn(finding, wish, context);
  const rises = isMoreSevere(wish.severity, from.severity);
  const turn =
    motion && (await putMotion(context, rises ? { ...finding, severity: wish.severity } : finding, motion, reason));
  const awaitsSecond = turn?.passes === false;
  const { request } = turn ?? finding;

  // What needs no second person does not wait with the rest.
  const held = motion?.kind === "move" ? { returnTo: from.returnTo } : { severity: from.severity };
  const to = awaitsSecond ? { ...wish, ...held } : wish;
  if (isDeepStrictEqual(from, to)) {
    return awaitsSecond ? { id: findingId, ...to, lapsed: false, awaitsSecond } : refuse("nothing-amended");
  }
  const moves = !isDeepStrictEqual(from.returnTo, to.returnTo);
  // The auditor agreed to a smaller risk than this.
  const lapses = rises && isTolerated(finding, now);
  await tx.finding.updateMany({
    where: { id: findingId },
    data: {
      severity: to.severity,
      everCritical: to.severity === "critical" || undefined,
      returnFeatureId: moves ? destination[0] : undefined,
      returnGate: to.returnTo.gate,
      toleratedUntil: lapses ? null : undefined,
    },
  });
  if (request && (rises || moves)) {
    await askAnew(context, { ...finding, severity: to.severity }, request);
  } else if (request) {
    await tx.question.updateMany({ where: { id: request.questionId }, data: { rank: rankOf(to.severity) } });
  }
  const selfChecked = own.selfChecked || Boolean(turn?.passes && turn.selfChecked);
  const data = { from, to, reason, ...(turn?.passes && turn.seconding), ...(selfChecked && { selfChecked }) };
  record({ kind: "finding.amended", heistId: finding.heistId, subjectId: findingId, data });
  if (lapses) await endTolerance(context, finding, { kind: "lapsed", reason: "severity-rose" });
  await askDons(context, [finding.returnFeatureId, ...destination]);
  return { id: findingId, ...to, lapsed: lapses, awaitsSecond };
}

/** Changes the severity, the return gate or both. */
export const amendFinding = operation({
  within: "findingId",
  allow: MOVES.amend,
  input: Amendment,
  run: recordAmendment,
});

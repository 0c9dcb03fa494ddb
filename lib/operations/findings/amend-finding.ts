import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { isTolerated } from "@/lib/domain/findings/finding";
import { Evidence, optional, ReturnTo } from "@/lib/domain/findings/finding-input";
import { checkAmendment, MOVES } from "@/lib/domain/findings/moves";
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

export async function recordAmendment(context: Acting, amendment: z.output<typeof Amendment>) {
  const { findingId, severity, returnTo, reason } = amendment;
  const { tx, now, project, record } = context;
  const destination = returnTo ? [(await featureNamed(context, returnTo.feature, "returnTo")).id] : [];
  const finding = await lockFinding(tx, project.id, findingId, destination);
  const from = { severity: finding.severity, returnTo: finding.returnTo };
  const wish = { severity: severity ?? from.severity, returnTo: returnTo ?? from.returnTo };
  const own = checkAmendment(finding, wish, context);
  const falls = severity && isMoreSevere(from.severity, severity);
  const turn = falls ? await putMotion(context, finding, { kind: "downgrade", severity }, reason) : null;
  const awaitsSecond = turn?.passes === false;
  const { request } = turn ?? finding;

  // A new return gate needs no second person, so it does not wait with the severity.
  const to = awaitsSecond ? { ...wish, severity: from.severity } : wish;
  if (isDeepStrictEqual(from, to)) {
    return awaitsSecond ? { id: findingId, ...to, lapsed: false, awaitsSecond } : refuse("nothing-amended");
  }
  const moves = !isDeepStrictEqual(from.returnTo, to.returnTo);
  const rises = isMoreSevere(to.severity, from.severity);
  // The auditor agreed to a smaller risk than this.
  const lapses = rises && isTolerated(finding, now);
  await tx.finding.updateMany({
    where: { id: findingId },
    data: {
      severity: to.severity,
      everCritical: to.severity === "critical" || undefined,
      returnFeatureId: destination[0],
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

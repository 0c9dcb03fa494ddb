import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { isTolerated } from "@/lib/domain/findings/finding";
import { optional, ReturnTo } from "@/lib/domain/findings/finding-input";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id, maybe, Prose } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { isMoreSevere, SEVERITIES } from "@/lib/domain/severity";
import { featureNamed } from "../features/feature-named";
import { askDons } from "../gates/ask-don";
import { operation } from "../operation";
import { endTolerance } from "../tolerance/end-tolerance";
import { askAnew, rankOf } from "../tolerance/request-queue";

/** Changes the severity, the return gate or both. */
export const amendFinding = operation({
  within: "findingId",
  allow: MOVES.amend,
  input: z.object({
    findingId: Id,
    severity: optional(z.enum(SEVERITIES)),
    returnTo: maybe(ReturnTo),
    reason: Prose,
  }),
  async run(context, { findingId, severity, returnTo, reason }) {
    const { tx, now, project, record } = context;
    const destination = returnTo ? [(await featureNamed(context, returnTo.feature, "returnTo")).id] : [];
    const finding = await lockFinding(tx, project.id, findingId, destination);
    checkMove("amend", finding, context);
    const from = { severity: finding.severity, returnTo: finding.returnTo };
    const to = { severity: severity ?? from.severity, returnTo: returnTo ?? from.returnTo };
    if (isDeepStrictEqual(from, to)) refuse("nothing-amended");
    const moves = !isDeepStrictEqual(from.returnTo, to.returnTo);
    const feature = moves ? await featureNamed(context, to.returnTo.feature, "returnTo") : null;

    const rises = isMoreSevere(to.severity, from.severity);
    // The auditor agreed to a smaller risk than this.
    const lapses = rises && isTolerated(finding, now);
    await tx.finding.updateMany({
      where: { id: findingId },
      data: {
        severity: to.severity,
        everCritical: to.severity === "critical" || undefined,
        returnFeatureId: feature?.id,
        returnGate: to.returnTo.gate,
        toleratedUntil: lapses ? null : undefined,
      },
    });
    if (finding.request && (rises || moves)) {
      await askAnew(tx, { ...finding, severity: to.severity }, finding.request);
    } else if (finding.request) {
      await tx.question.updateMany({ where: { id: finding.request.questionId }, data: { rank: rankOf(to.severity) } });
    }
    record({ kind: "finding.amended", heistId: finding.heistId, subjectId: findingId, data: { from, to, reason } });
    if (lapses) await endTolerance(context, finding, { kind: "lapsed", reason: "severity-rose" });
    await askDons(context, [finding.returnFeatureId, ...destination]);
    return { id: findingId, ...to, lapsed: lapses };
  },
});

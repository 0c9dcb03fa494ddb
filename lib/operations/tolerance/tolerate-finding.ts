import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { findingKey, isStanding, isTolerated } from "@/lib/domain/findings/finding";
import { MOVES } from "@/lib/domain/findings/moves";
import { Id, maybe, orElse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { SEVERITIES } from "@/lib/domain/severity";
import { checkExpiry } from "@/lib/domain/tolerance/expiry";
import { operation } from "../operation";
import { decisionReply } from "./decision-row";
import { newestGrant } from "./end-tolerance";
import { pinCitedCode } from "./pin-cited-code";
import { checkShown, Decision, recordDecisions } from "./record-decisions";

/** A decision straight from the board. It settles a request or a proposal that waits, or renews a tolerance in force. */
export const tolerateFinding = operation({
  within: "findingId",
  allow: MOVES.tolerate,
  input: Decision.extend({
    findingId: Id,
    /** The one that the decider was shown. */
    severity: maybe(z.enum(SEVERITIES)),
    /** False from a decider who saw no tolerance, and so must not replace one. */
    renew: orElse(z.boolean(), true),
    /** The tolerance that the decider was shown, and means to renew. */
    renews: maybe(Id),
  }),
  prepare: ({ findingId, decision }, { project }) =>
    pinCitedCode(project.id, decision === "tolerate" ? [findingId] : []),
  async run(context, { findingId, severity, renew, renews, ...decision }) {
    const { tx, now, actor, project } = context;
    const finding = await lockFinding(tx, project.id, findingId);
    checkShown(finding, severity);

    const grants = decision.decision === "tolerate" && isStanding(finding);
    const motion = finding.request?.motion;
    const grant = grants && isTolerated(finding, now) ? await newestGrant(tx, findingId) : null;
    const proposed = grants && motion?.kind === "tolerate";
    const earlier = proposed ? await tx.toleranceDecision.findUnique({ where: { id: motion.proposalId } }) : grant;
    if (earlier?.expiresOn) {
      const { expiresOn } = checkExpiry(decision.expiresOn, project.timeZone, now, finding);
      // A second person's row holds what both agreed to, which may be less than was sent.
      const sameTerms = earlier.secondsId
        ? !decision.expiresOn || decision.expiresOn === earlier.expiresOn
        : earlier.control === decision.control && earlier.expiresOn === expiresOn;
      // Sent twice, it counts once.
      if (earlier.decidedById === actor.person.id && earlier.reason === decision.reason && sameTerms) {
        return decisionReply(earlier);
      }
      if (renew && grant?.expiresOn && expiresOn <= grant.expiresOn && !(proposed && !decision.expiresOn)) {
        refuse("renewal-not-later", {
          field: "expiresOn",
          finding: findingKey(finding.number),
          limit: grant.expiresOn,
        });
      }
    }
    if (renews && grants && grant?.id !== renews) refuse("tolerance-ended", { finding: findingKey(finding.number) });
    const [reply] = await recordDecisions(context, [finding], decision, renew && grant !== null);
    return reply ?? refuse("not-found");
  },
});

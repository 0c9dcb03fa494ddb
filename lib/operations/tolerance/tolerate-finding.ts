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
import { checkShown, Decision, recordDecisions } from "./record-decisions";

/** A decision straight from the board. It settles a request that waits, or renews a tolerance in force. */
export const tolerateFinding = operation({
  within: "findingId",
  allow: MOVES.tolerate,
  input: Decision.extend({
    findingId: Id,
    /** The one that the decider was shown. */
    severity: maybe(z.enum(SEVERITIES)),
    /** False from a decider who saw no tolerance, and so must not replace one. */
    renew: orElse(z.boolean(), true),
  }),
  async run(context, { findingId, severity, renew, ...decision }) {
    const { tx, now, actor, project } = context;
    const finding = await lockFinding(tx, project.id, findingId);
    checkShown(finding, severity);

    const grantsAgain = decision.decision === "tolerate" && isStanding(finding) && isTolerated(finding, now);
    const grant = grantsAgain ? await newestGrant(tx, findingId) : null;
    if (grant?.expiresOn) {
      const { expiresOn } = checkExpiry(decision.expiresOn, project.timeZone, now);
      const sameWords = grant.reason === decision.reason && grant.control === decision.control;
      // Sent twice, it counts once.
      if (grant.decidedById === actor.person.id && sameWords && grant.expiresOn === expiresOn)
        return decisionReply(grant);
      if (renew && expiresOn <= grant.expiresOn) {
        refuse("renewal-not-later", {
          field: "expiresOn",
          finding: findingKey(finding.number),
          limit: grant.expiresOn,
        });
      }
    }
    const [reply] = await recordDecisions(context, [finding], decision, renew ? grant?.id : undefined);
    return reply ?? refuse("not-found");
  },
});

import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { Evidence } from "@/lib/domain/findings/finding-input";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id } from "@/lib/domain/input";
import { askDons } from "../gates/ask-don";
import { operation } from "../operation";
import { decisionReply } from "./decision-row";
import { endTolerance } from "./end-tolerance";

export const revokeTolerance = operation({
  within: "findingId",
  allow: MOVES.revoke,
  input: z.object({ findingId: Id, reason: Evidence }),
  async run(context, { findingId, reason }) {
    const { tx, actor, project } = context;
    const finding = await lockFinding(tx, project.id, findingId);
    checkMove("revoke", finding, context);
    await tx.finding.updateMany({ where: { id: findingId }, data: { toleratedUntil: null } });
    const row = await endTolerance(context, finding, { kind: "revoked", reason, by: actor.person });
    await askDons(context, [finding.returnFeatureId]);
    return decisionReply(row);
  },
});

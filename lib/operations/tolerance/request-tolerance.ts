import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { Evidence, OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id } from "@/lib/domain/input";
import { signatureOf } from "@/lib/domain/signature";
import { checkExpiry, ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { operation } from "../operation";
import { askNextRequest, queueRequest } from "./request-queue";

export const requestTolerance = operation({
  within: "findingId",
  allow: MOVES.request,
  input: z.object({ findingId: Id, reason: Evidence, control: OptionalEvidence, expiresOn: ExpiresOn }),
  async run(context, { findingId, reason, control, expiresOn }) {
    const { tx, now, actor, project, record } = context;
    const finding = await lockFinding(tx, project.id, findingId);
    checkExpiry(expiresOn, project.timeZone, now, finding.longestDays);
    checkMove("request", finding, context);

    const questionId = await queueRequest(context, finding, { by: signatureOf(actor), reason, control, expiresOn });
    await askNextRequest(context, finding.heistId);
    // Every member reads the ledger, so the request's words enter it only with the decision.
    record({ kind: "tolerance.requested", heistId: finding.heistId, subjectId: findingId, data: { questionId } });
    return { questionId };
  },
});

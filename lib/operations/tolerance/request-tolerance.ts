import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id, OptionalProse, Prose } from "@/lib/domain/input";
import { signatureOf } from "@/lib/domain/signature";
import { checkExpiry, ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { operation } from "../operation";
import { askNextRequest, toleranceQuestion } from "./request-queue";

export const requestTolerance = operation({
  within: "findingId",
  allow: MOVES.request,
  input: z.object({ findingId: Id, reason: Prose, control: OptionalProse, expiresOn: ExpiresOn }),
  async run(context, { findingId, reason, control, expiresOn }) {
    const { tx, now, actor, project, record } = context;
    checkExpiry(expiresOn, project.timeZone, now);
    const finding = await lockFinding(tx, project.id, findingId);
    checkMove("request", finding, context);

    const { id: questionId } = await tx.question.create({
      data: toleranceQuestion(finding, "queued", now),
      select: { id: true },
    });
    await tx.toleranceRequest.createMany({
      data: { questionId, findingId, by: signatureOf(actor), reason, control, expiresOn, at: now },
    });
    await askNextRequest(context, finding.heistId);
    // Every member reads the ledger, so the request's words enter it only with the decision.
    record({ kind: "tolerance.requested", heistId: finding.heistId, subjectId: findingId, data: { questionId } });
    return { questionId };
  },
});

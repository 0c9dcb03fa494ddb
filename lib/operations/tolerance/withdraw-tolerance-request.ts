import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { askNextRequest, withdrawRequest } from "./request-queue";

/** Takes back one's own request. It still bars its requester from deciding. */
export const withdrawToleranceRequest = operation({
  within: "findingId",
  allow: MOVES.withdraw,
  input: z.object({ findingId: Id, reason: OptionalEvidence }),
  async run(context, { findingId, reason }) {
    const { tx, project, record } = context;
    const finding = await lockFinding(tx, project.id, findingId);
    checkMove("withdraw", finding, context);
    const request = finding.request ?? refuse("not-found");
    await withdrawRequest(tx, request, "by-requester");
    await askNextRequest(context, finding.heistId);
    const { questionId } = request;
    record({
      kind: "tolerance.withdrawn",
      heistId: finding.heistId,
      subjectId: findingId,
      data: { questionId, reason },
    });
    return { questionId };
  },
});

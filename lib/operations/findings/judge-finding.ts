import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { isStanding } from "@/lib/domain/findings/finding";
import { checkMove } from "@/lib/domain/findings/moves";
import { Id, Prose } from "@/lib/domain/input";
import { askDons } from "../gates/ask-don";
import { type Acting, operation } from "../operation";
import { askNextRequest, withdrawRequest } from "../tolerance/request-queue";

const VERDICTS = {
  resolved: { move: "resolve", kind: "finding.resolved" },
  refuted: { move: "refute", kind: "finding.refuted" },
  open: { move: "reopen", kind: "finding.reopened" },
} as const;

const Judgement = z.object({ findingId: Id, status: z.enum(["resolved", "refuted", "open"]), reason: Prose });

export async function recordJudgement(context: Acting, { findingId, status, reason }: z.output<typeof Judgement>) {
  const { tx, project, record } = context;
  const { move, kind } = VERDICTS[status];
  const finding = await lockFinding(tx, project.id, findingId);
  const { selfChecked } = checkMove(move, finding, context);

  await tx.finding.updateMany({ where: { id: findingId }, data: { status, selfChecked } });
  if (finding.request && !isStanding({ status })) {
    await withdrawRequest(tx, finding.request, "finding-closed");
    await askNextRequest(context, finding.heistId);
  }
  record({ kind, heistId: finding.heistId, subjectId: findingId, data: { reason, selfChecked } });
  await askDons(context, [finding.returnFeatureId]);
  return { id: findingId, status, selfChecked };
}

/** A checker's verdict: the fix holds, it was never a defect, or the defect is (still, or again) there. */
export const judgeFinding = operation({ within: "findingId", allow: "check", input: Judgement, run: recordJudgement });

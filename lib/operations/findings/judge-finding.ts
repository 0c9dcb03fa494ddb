import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { isStanding } from "@/lib/domain/findings/finding";
import { Evidence } from "@/lib/domain/findings/finding-input";
import { checkMove } from "@/lib/domain/findings/moves";
import { Id } from "@/lib/domain/input";
import { askDons } from "../gates/ask-don";
import { type Acting, operation } from "../operation";
import { putMotion } from "../tolerance/motions";
import { askNextRequest, withdrawRequest } from "../tolerance/request-queue";

const VERDICTS = {
  resolved: { move: "resolve", kind: "finding.resolved" },
  refuted: { move: "refute", kind: "finding.refuted" },
  open: { move: "reopen", kind: "finding.reopened" },
} as const;

const Judgement = z.object({ findingId: Id, status: z.enum(["resolved", "refuted", "open"]), reason: Evidence });

export async function recordJudgement(context: Acting, { findingId, status, reason }: z.output<typeof Judgement>) {
  const { tx, project, record } = context;
  const { move, kind } = VERDICTS[status];
  const finding = await lockFinding(tx, project.id, findingId);
  const own = checkMove(move, finding, context);
  const turn = move === "refute" ? await putMotion(context, finding, { kind: move }, reason) : null;
  if (turn && !turn.passes) return { id: findingId, status: finding.status, selfChecked: false, awaitsSecond: true };
  const selfChecked = own.selfChecked || Boolean(turn?.selfChecked);
  const { request } = turn ?? finding;

  await tx.finding.updateMany({ where: { id: findingId }, data: { status, selfChecked } });
  if (request && !isStanding({ status })) {
    await withdrawRequest(tx, request, "finding-closed");
    await askNextRequest(context, finding.heistId);
  }
  record({ kind, heistId: finding.heistId, subjectId: findingId, data: { reason, selfChecked, ...turn?.seconding } });
  await askDons(context, [finding.returnFeatureId]);
  return { id: findingId, status, selfChecked, awaitsSecond: false };
}

/** A checker's verdict: the fix holds, it was never a defect, or the defect is (still, or again) there. */
export const judgeFinding = operation({ within: "findingId", allow: "check", input: Judgement, run: recordJudgement });

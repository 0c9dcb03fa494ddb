import { z } from "zod";
import { lockForSecond, UNDECIDED } from "@/lib/db/load-findings";
import { may } from "@/lib/domain/access";
import type { FindingState } from "@/lib/domain/findings/finding";
import { checkMove } from "@/lib/domain/findings/moves";
import { Id, maybe } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { SECOND_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import { recordAmendment } from "../findings/amend-finding";
import { recordJudgement } from "../findings/judge-finding";
import { type Context, operation } from "../operation";
import { answerMotion } from "./motions";
import { pinRequestedCode } from "./pin-cited-code";
import { Decision, recordDecisions } from "./record-decisions";
import { askNextRequest } from "./request-queue";

const Second = Decision.extend({ decision: z.enum(SECOND_OPTIONS) });

/** A second person agrees to, or refuses, what waits about a locked finding. */
export async function recordSecond(context: Context<"member">, finding: FindingState, given: z.output<typeof Second>) {
  const { decision, reason } = given;
  const { id: findingId, heistId, request } = finding;
  const { selfChecked } = checkMove("second", finding, context);
  const motion = request?.motion ?? refuse("stale-question");
  if (motion.kind === "tolerate") {
    const terms = { ...given, decision: decision === "agree" ? "tolerate" : decision } as const;
    return (await recordDecisions(context, [finding], terms))[0] ?? refuse("stale-question");
  }
  if (decision === "agree") {
    if (motion.kind === "refute") return recordJudgement(context, { findingId, status: "refuted", reason });
    return recordAmendment(context, { findingId, severity: null, returnTo: undefined, reason, ...motion });
  }
  await answerMotion(context, finding, decision, reason);
  await askNextRequest(context, heistId);
  const data = { motion: motion.kind, seconds: request?.questionId ?? null, reason, selfChecked };
  context.record({ kind: "finding.upheld", heistId, subjectId: findingId, data });
  return { id: findingId, awaitsSecond: false };
}

/** The same from the board, where a motion need not wait for its turn in the queue. */
export const secondDecision = operation({
  within: "findingId",
  allow: "member",
  input: Second.extend({
    findingId: Id,
    /** The motion that the person was shown. */
    questionId: maybe(Id),
  }),
  async prepare({ findingId, decision }, { actor, project }) {
    if (decision === "agree" && may(actor, "tolerate")) await pinRequestedCode(project.id, { findingId, ...UNDECIDED });
  },
  async run(context, { findingId, questionId, ...given }) {
    const finding = await lockForSecond(context.tx, context.project.id, findingId);
    if (questionId && finding.request?.questionId !== questionId) refuse("stale-question");
    return recordSecond(context, finding, given);
  },
});

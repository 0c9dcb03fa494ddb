import { z } from "zod";
import { lockForSecond } from "@/lib/db/load-findings";
import { may, rolesWith } from "@/lib/domain/access";
import { OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { answeringMove, checkMove } from "@/lib/domain/findings/moves";
import { parseInput } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { SECOND_OPTIONS, TOLERANCE_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import type { Context } from "../operation";
import { decisionReply } from "./decision-row";
import { requestToDecide } from "./pending-request";
import { recordDecisions } from "./record-decisions";
import { recordSecond } from "./second-decision";

export interface ToleranceAnswer {
  questionId: string;
  optionId?: string | null;
  /** The decider's reason. */
  text?: string | null;
  /** "I don't know", which decides nothing. */
  unknown?: boolean;
  /** Left out, it is the day that the card showed. */
  expiresOn?: string | null;
  /** Left out, it is the one that the requester offered. Blank, there is none. */
  control?: string | null;
}

const Terms = z.object({ text: OptionalEvidence, control: OptionalEvidence, expiresOn: ExpiresOn });

function readAnswer(answer: ToleranceAnswer, options: readonly string[]) {
  const { text, control, expiresOn } = parseInput(Terms, answer);
  const values = { field: "optionId", allowed: options.join(", ") };
  if (!answer.optionId) refuse("option-required", values);
  if (answer.unknown) refuse("unknown-with-option");
  const optionId = options.find((id) => id === answer.optionId) ?? refuse("unknown-option", values);
  return { optionId, reason: text ?? refuse("decision-needs-reason", { field: "text" }), control, expiresOn };
}

/** Answers a question whose audience is the auditors. */
export async function answerToleranceQuestion(context: Context<"member">, answer: ToleranceAnswer) {
  const { tx, actor, project } = context;
  const { questionId } = answer;
  if (!may(actor, "tolerate")) {
    refuse("needs-role", { permission: "tolerate", roles: rolesWith("tolerate", actor).join(", ") });
  }
  const asked = (await tx.toleranceRequest.findUnique({ where: { questionId } })) ?? refuse("stale-question");
  const { optionId, reason, ...given } = readAnswer(answer, asked.motion ? SECOND_OPTIONS : TOLERANCE_OPTIONS);
  const finding = await lockForSecond(tx, project.id, asked.findingId);

  // Sent twice, it counts once.
  if (await tx.answer.count({ where: { questionId, byId: actor.person.id, optionId, text: reason } })) {
    const earlier = await tx.toleranceDecision.findUnique({ where: { questionId } });
    if (!earlier) return { id: finding.id, awaitsSecond: Boolean(finding.request?.motion) };
    if (!earlier.expiresOn || !given.expiresOn || earlier.expiresOn === given.expiresOn) return decisionReply(earlier);
  }

  if (finding.request?.questionId !== questionId) refuse("stale-question");
  checkMove(answeringMove(finding), finding, context);
  const request = (await requestToDecide(context, finding)) ?? refuse("stale-question");
  const refuses = optionId === "refuse";
  if (request.motion)
    return recordSecond(context, finding, { ...given, decision: refuses ? "refuse" : "agree", reason });
  const decision = refuses ? "refuse" : "tolerate";
  const expiresOn = given.expiresOn ?? request.expiresOn;
  const control = (answer.control ?? null) === null ? request.control : given.control;
  const [reply] = await recordDecisions(context, [finding], { decision, reason, control, expiresOn });
  return reply ?? refuse("stale-question");
}

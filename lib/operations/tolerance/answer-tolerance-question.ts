import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { may } from "@/lib/domain/access";
import { checkMove } from "@/lib/domain/findings/moves";
import { OptionalProse, parseInput } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { TOLERANCE_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import type { Context } from "../operation";
import { decisionReply } from "./decision-row";
import { requestToDecide } from "./pending-request";
import { recordDecisions } from "./record-decisions";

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

const Terms = z.object({ text: OptionalProse, control: OptionalProse, expiresOn: ExpiresOn });

function readAnswer(answer: ToleranceAnswer) {
  const { text, control, expiresOn } = parseInput(Terms, answer);
  const values = { field: "optionId", allowed: TOLERANCE_OPTIONS.join(", ") };
  if (!answer.optionId) refuse("option-required", values);
  if (answer.unknown) refuse("unknown-with-option");
  const decision = TOLERANCE_OPTIONS.find((id) => id === answer.optionId) ?? refuse("unknown-option", values);
  return { decision, reason: text ?? refuse("decision-needs-reason", { field: "text" }), control, expiresOn };
}

/** Answers a question whose audience is the auditors. */
export async function answerToleranceQuestion(context: Context<"member">, answer: ToleranceAnswer) {
  const { tx, actor, project } = context;
  const { questionId } = answer;
  if (!may(actor, "tolerate")) refuse("needs-role", { permission: "tolerate", roles: "auditor" });
  const { decision, reason, ...given } = readAnswer(answer);
  const asked = (await tx.toleranceRequest.findUnique({ where: { questionId } })) ?? refuse("stale-question");
  const finding = await lockFinding(tx, project.id, asked.findingId);

  // Sent twice, it counts once.
  const earlier = await tx.toleranceDecision.findFirst({
    where: { questionId, decidedById: actor.person.id, reason, kind: decision === "tolerate" ? "granted" : "refused" },
  });
  const sameDay = !earlier?.expiresOn || !given.expiresOn || earlier.expiresOn === given.expiresOn;
  if (earlier && sameDay) return decisionReply(earlier);

  if (finding.request?.questionId !== questionId) refuse("stale-question");
  checkMove("tolerate", finding, context);
  const request = (await requestToDecide(context, finding)) ?? refuse("stale-question");
  const expiresOn = given.expiresOn ?? request.expiresOn;
  const control = (answer.control ?? null) === null ? request.control : given.control;
  const [reply] = await recordDecisions(context, [finding], { decision, reason, control, expiresOn });
  return reply ?? refuse("stale-question");
}

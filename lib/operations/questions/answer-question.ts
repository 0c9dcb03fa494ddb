import { z } from "zod";
import { may } from "@/lib/domain/access";
import { answer } from "@/lib/domain/grilling/answer";
import type { GateSubject } from "@/lib/domain/questions/question-state";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { answerGateQuestion, prepareGateAnswer } from "../gates/answer-gate-question";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";
import { answerToleranceQuestion } from "../tolerance/answer-tolerance-question";
import { pinRequestedCode } from "../tolerance/pin-cited-code";
import { ReplyInput } from "./reply-input";

/** Only in person, and only by whom the question is for: the heist's Don, or an auditor. */
export const answerQuestion = operation({
  within: "questionId",
  allow: "member",
  // The last two are for a tolerance, which checks them.
  input: ReplyInput.extend({ expiresOn: z.string().nullish(), control: z.string().nullish() }),
  async prepare({ questionId, optionId }, who) {
    const yes = optionId === "tolerate" || optionId === "agree";
    if (yes && may(who.actor, "tolerate")) await pinRequestedCode(who.project.id, { questionId });
    return prepareGateAnswer(questionId, who);
  },
  async run(context, reply, snapshot) {
    const { questionId } = reply;
    const { heistId, audience, subject } = await context.tx.question.findUniqueOrThrow({
      where: { id: questionId },
      select: { heistId: true, audience: true, subject: true },
    });
    if (audience !== "don") return { questionId, decision: await answerToleranceQuestion(context, reply) };
    const answering = { ...reply, by: context.actor.person };
    // The words that answer a gate's question are its verdict's evidence.
    const verdict = { ...answering, text: reply.text && maskSecrets(reply.text) };
    const { phase, status } = subject
      ? await answerGateQuestion(context, { heistId, subject: subject as GateSubject }, verdict, snapshot)
      : await changeAsDon(context, heistId, (change) => answer(change, answering));
    return { questionId, phase, status };
  },
});

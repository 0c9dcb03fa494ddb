import { z } from "zod";
import { answer } from "@/lib/domain/grilling/answer";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";
import { answerToleranceQuestion } from "../tolerance/answer-tolerance-question";
import { ReplyInput } from "./reply-input";

/** Only in person, and only by whom the question is for: the heist's Don, or an auditor. */
export const answerQuestion = operation({
  within: "questionId",
  allow: "member",
  // The last two are for a tolerance, which checks them.
  input: ReplyInput.extend({ expiresOn: z.string().nullish(), control: z.string().nullish() }),
  async run(context, reply) {
    const { questionId } = reply;
    const { heistId, audience } = await context.tx.question.findUniqueOrThrow({
      where: { id: questionId },
      select: { heistId: true, audience: true },
    });
    if (audience !== "don") return { questionId, decision: await answerToleranceQuestion(context, reply) };
    const by = context.actor.person;
    const { phase, status } = await changeAsDon(context, heistId, (change) => answer(change, { ...reply, by }));
    return { questionId, phase, status };
  },
});

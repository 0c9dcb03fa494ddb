import { answer } from "@/lib/domain/grilling/answer";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";
import { ReplyInput } from "./reply-input";

export const answerQuestion = operation({
  within: "questionId",
  allow: "member",
  input: ReplyInput,
  async run(context, reply) {
    const { heistId } = await context.tx.question.findUniqueOrThrow({
      where: { id: reply.questionId },
      select: { heistId: true, audience: true },
    });
    const by = context.actor.person;
    const { phase, status } = await changeAsDon(context, heistId, (change) => answer(change, { ...reply, by }));
    return { questionId: reply.questionId, phase, status };
  },
});

import { z } from "zod";
import { revise } from "@/lib/domain/grilling/answer";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";
import { heistOfQuestion } from "./heist-of-question";
import { ReplyInput } from "./reply-input";

export const reviseAnswer = operation({
  within: "questionId",
  allow: "own",
  input: ReplyInput.extend({
    /** The version being revised. When it is given, a tab that missed a newer one is refused. */
    version: z.int().nullish(),
  }),
  async run(context, { version = null, ...reply }) {
    const heistId = await heistOfQuestion(context.tx, reply.questionId);
    const by = context.actor.person;
    const { questions } = await changeAsDon(context, heistId, (change) => revise(change, { ...reply, version, by }));
    const { answers = [] } = questions.find(({ id }) => id === reply.questionId) ?? {};
    return { questionId: reply.questionId, version: answers.length };
  },
});

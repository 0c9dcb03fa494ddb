import { loadHeist } from "@/lib/db/load-heist";
import { lockHeist } from "@/lib/db/lock-heist";
import { optionIdsOf } from "@/lib/domain/questions/question-state";
import { requirePending } from "@/lib/domain/questions/queue";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { heistOfQuestion } from "./heist-of-question";
import { ReplyInput } from "./reply-input";

/** By a colleague whom the Don asked. The question stays pending. */
export const giveAdvice = operation({
  within: "questionId",
  allow: "member",
  input: ReplyInput.omit({ unknown: true }),
  async run({ tx, now, actor, record }, { questionId, optionId, text }) {
    const heistId = await heistOfQuestion(tx, questionId);
    await lockHeist(tx, heistId);
    const where = { questionId, colleagueId: actor.person.id };
    if ((await tx.advice.count({ where })) === 0) refuse("advice-not-asked");
    const ids = optionIdsOf(requirePending(await loadHeist(tx, heistId), questionId));
    if (optionId === null && text === null) refuse("empty-answer");
    if (optionId !== null && !ids.includes(optionId))
      refuse("unknown-option", { field: "optionId", allowed: ids.join(", ") });

    await tx.advice.updateMany({ where, data: { optionId, text, givenAt: now } });
    record({ kind: "advice.given", heistId, subjectId: questionId, data: { optionId, text } });
    return { questionId };
  },
});

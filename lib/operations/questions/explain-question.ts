import { z } from "zod";
import { Id } from "@/lib/domain/input";
import { askForExplanation } from "@/lib/domain/questions/explanation";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";
import { heistOfQuestion } from "./heist-of-question";

export const explainQuestion = operation({
  within: "questionId",
  allow: "own",
  input: z.object({ questionId: Id }),
  async run(context, { questionId }) {
    await changeAsDon(context, await heistOfQuestion(context.tx, questionId), (change) =>
      askForExplanation(change, questionId),
    );
    return { questionId };
  },
});

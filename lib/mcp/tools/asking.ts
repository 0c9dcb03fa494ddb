import { z } from "zod";
import { Id } from "@/lib/domain/input";
import { OutsideQuestion } from "@/lib/domain/questions/outside-question";
import { refuse } from "@/lib/domain/refusal";
import { listWork } from "@/lib/operations/gates/list-work";
import { askOutside, listOutsideQuestions } from "@/lib/operations/questions/outside-questions";
import { perform, type Session, tool } from "../tool";

const scopes = ["implement", "check", "seat"] as const;
const UNANSWERED = "One that is queued or pending has no answer yet. wait_for_work waits for it.";

async function onlyActiveHeist(session: Session): Promise<string> {
  const { heists } = await perform(session, listWork, {});
  const slugs = heists.map(({ slug }) => slug);
  const only = slugs.length === 1 ? slugs[0] : undefined;
  return only ?? refuse("which-heist", { field: "heist", count: slugs.length, slugs: slugs.join(", ") });
}

export const ASKING_TOOLS = [
  tool({
    name: "ask_don",
    title: "Ask the Don",
    description:
      "Puts one question to the heist's product owner, who answers in a browser, perhaps much later. Only for what " +
      "they alone can decide, in words that a non-engineer can follow. It returns at once, and wait_for_work brings " +
      "the answer. Several questions in one, or an option without a description, are refused.",
    scopes,
    effect: "repeatable",
    input: OutsideQuestion.extend({
      heist: z.string().optional().describe("The heist's slug. Needed only if several are active."),
    }),
    unlisted: ["questions"],
    async run(call, { heist, ...question }) {
      const asked = await perform(call, askOutside, { ...question, heist: heist ?? (await onlyActiveHeist(call)) });
      const next =
        "Do not assume the answer. Go on with work that does not depend on it, or call wait_for_work with answersOnly.";
      return { ...asked, next };
    },
  }),
  tool({
    name: "list_my_questions",
    title: "List my questions",
    description:
      "What this token has asked with ask_don, the newest first, with the Don's answers. Look here after a restart, " +
      "and before you ask again.",
    scopes,
    effect: "reads",
    input: z.object({ id: Id.optional().describe("Gives only this question, with its answer uncut.") }),
    async run(call, { id }) {
      const { questions } = await perform(call, listOutsideQuestions, { all: true });
      if (id === undefined) return { questions, next: `${UNANSWERED} If an answer is cut, call this with its id.` };
      const question = questions.find((one) => one.id === id) ?? refuse("not-found");
      if (!question.answer?.text) return { questions: [question], next: UNANSWERED };
      // As plain text, since escapes could take the longest answer over a result's limit.
      const { text, ...answer } = question.answer;
      return `${JSON.stringify({ ...question, answer })}\n\nThe answer's text:\n\n${text}`;
    },
  }),
];

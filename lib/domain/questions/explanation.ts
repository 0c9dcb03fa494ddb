import { z } from "zod";
import type { Terms } from "../contract/terms";
import type { Brief } from "../grilling/brief";
import type { Change } from "../heists/change";
import type { HeistState } from "../heists/heist-state";
import { type Problem, shapeProblems } from "../problem";
import { refuse } from "../refusal";
import { startRun } from "../runs/heist-runs";
import { isLive, type RunState } from "../runs/run-state";
import { countQuestions } from "./count-questions";
import type { QuestionContent } from "./question-state";
import { requirePending } from "./queue";

/** It holds the one pending question, and none that waits. */
export interface ExplainerBrief
  extends Pick<Brief, "language" | "objective" | "dossier" | "constitution" | "answers" | "proposal" | "critique"> {
  role: "explainer";
  question: QuestionContent;
  /** The draft that the question asks the Don to sign. */
  terms?: Terms;
}

const words = z.string().trim().min(1).max(1500);

export const Explanation = z.object({
  plainly: words.describe("What is being decided and why, in everyday words. Statements only."),
  options: z
    .array(z.object({ id: z.string(), meaning: words.describe("What follows from it, with an example.") }))
    .describe("One entry for each option of the question, under its id. Or none at all."),
});
export type Explanation = z.infer<typeof Explanation>;

export function checkExplanation({ question }: ExplainerBrief, raw: unknown) {
  const parsed = Explanation.safeParse(raw);
  if (!parsed.success) return { output: null, problems: shapeProblems(parsed.error) };
  const { plainly, options } = parsed.data;
  const ids = (list: { id: string }[]) =>
    list
      .map(({ id }) => id)
      .sort()
      .join(", ");
  const problems: Problem[] = [];
  if (options.length > 0 && ids(options) !== ids(question.options)) {
    problems.push({
      code: "incomplete",
      path: "options",
      message: `must have exactly the ids ${ids(question.options)}`,
    });
  }
  const texts = [["plainly", plainly], ...options.map(({ meaning }, index) => [`options.${index}.meaning`, meaning])];
  for (const [path = "", text = ""] of texts) {
    if (countQuestions(text) === 0) continue;
    problems.push({
      code: "several-questions",
      path,
      message: "must ask nothing, since the card asks its one question",
    });
  }
  return { output: { role: "explainer" as const, explanation: parsed.data }, problems };
}

export function explainerOf({ runs }: HeistState, questionId: string): RunState | undefined {
  return runs.findLast((run) => run.questionId === questionId);
}

/** The question stays pending. Asked twice, it is explained once. */
export function askForExplanation(change: Change, questionId: string): void {
  requirePending(change.heist, questionId);
  const earlier = explainerOf(change.heist, questionId);
  if (earlier && (isLive(earlier) || earlier.status === "accepted")) return;
  // Only a coding agent's question can be pending beside another run.
  if (change.heist.stalledRunId || change.heist.runs.some(isLive)) refuse("explain-later");
  startRun(change, null, "explainer").questionId = questionId;
}

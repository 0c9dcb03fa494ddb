// Questions that a coding agent asks by itself. They share the Don's one card with the heist's own, and are no part of
// its course: no orchestrator judges them, and no brief holds their answers.

import { z } from "zod";
import type { Change } from "../heists/change";
import type { HeistState } from "../heists/heist-state";
import { requireActive } from "../heists/lifecycle";
import { line, refusing } from "../input";
import { refuse } from "../refusal";
import { checkQuestion } from "./check-question";
import type { Asker } from "./question-state";
import { ask, isWaiting, pendingQuestion, queueOutside, withOptionIds } from "./queue";

const MOST_WAITING_OF_ASKER = 3;
const MOST_WAITING_IN_HEIST = 10;

const upTo = (characters: number) =>
  z
    .string()
    .trim()
    .max(characters)
    .nullish()
    .transform((text) => text || null);

const Option = z.object({
  label: line(100).describe("1 to 5 words; at most 16 characters if it holds Japanese."),
  description: line(600).describe("What choosing this option means. Yes and No need one too."),
  recommendedBecause: upTo(600).describe("On at most one option."),
});

export const OutsideQuestion = z.object({
  // First, so that a batch is told that it is one, and not that it lacks a prompt.
  questions: z
    .unknown()
    .superRefine(refusing((batch) => (batch === undefined ? null : ["one-question"])))
    .optional()
    .describe("Never send this: a batch is refused."),
  prompt: line(600).describe("Exactly one question."),
  context: upTo(2000).describe("Why it matters, and the facts. Statements only."),
  options: z.array(Option).min(2).max(4).describe("2 to 4. The Don may also answer in their own words."),
});
export type OutsideQuestion = z.output<typeof OutsideQuestion>;

const waitingOutside = ({ questions }: HeistState) =>
  questions.filter((question) => question.kind === "outside" && isWaiting(question));

/** Gives the question's id. Sent again while it waits, it is asked once. */
export function putOutsideQuestion(change: Change, askedBy: Asker, given: OutsideQuestion): string {
  requireActive(change.heist);
  const options = withOptionIds(given.options);
  const asked = { prompt: given.prompt, context: given.context, options };
  const [problem] = checkQuestion(asked, "question");
  if (problem) {
    const field = problem.path.replace(/^question\./, "");
    refuse(problem.code === "options" ? "bad-options" : "one-question", { field, detail: problem.message });
  }

  const waiting = waitingOutside(change.heist);
  const own = waiting.filter(({ content }) => content?.askedBy?.id === askedBy.id);
  const same = own.find(({ content }) => content && wordsOf(content) === wordsOf(asked));
  if (same) return same.id;
  if (own.length >= MOST_WAITING_OF_ASKER) refuse("too-many-questions", { whose: "own", limit: MOST_WAITING_OF_ASKER });
  if (waiting.length >= MOST_WAITING_IN_HEIST) {
    refuse("too-many-questions", { whose: "all", limit: MOST_WAITING_IN_HEIST });
  }
  return queueOutside(change, { ...asked, key: "outside", topic: null, evidence: [], askedBy }).id;
}

function wordsOf({ prompt, context, options }: Parameters<typeof checkQuestion>[0]): string {
  return JSON.stringify([prompt, context, options.map(({ label, description }) => [label, description])]);
}

/** Call it once the heist has had its chance to ask, so that its own questions wait behind one of these at most. */
export function askOutsideQuestion(change: Change): void {
  const { heist } = change;
  // The card would hide the failed run that the Don has to decide about.
  if (heist.status !== "active" || heist.stalledRunId || pendingQuestion(heist)) return;
  const [next] = waitingOutside(heist).sort((one, other) => one.rank - other.rank);
  if (next) ask(change, next);
}

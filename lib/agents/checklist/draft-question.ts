import { checkQuestion } from "@/lib/domain/questions/check-question";
import type { QuestionDraft, Topic } from "@/lib/domain/questions/question-draft";
import { KINDS } from "./kinds";
import { optionsOf } from "./options";
import { isGrave, type Point } from "./point";
import type { Words } from "./words";

const MOST_DETAILS = 6;

function wordsOf(point: Point, { say, quote, list, sentences }: Words): Pick<QuestionDraft, "prompt" | "context"> {
  const { kind, subject, variant = "other", items = [], details = [], level } = point;
  const values = { x: quote(subject), variant, items: list(items.map((item) => quote(item, 80))) };
  return {
    prompt: say(`${kind}.prompt`, values),
    context: sentences([
      level && say("detail.level", { level }),
      ...details.slice(0, MOST_DETAILS).map(({ name, text }) => say(`detail.${name}`, { x: quote(text, 200) })),
      say(`${kind}.context`, values),
    ]),
  };
}

export function draftQuestion(point: Point, words: Words, topic: Topic = KINDS[point.kind].topic): QuestionDraft {
  const options = optionsOf(point, words).map(({ choice, label, description }) => {
    const because = `${point.kind}.${choice}.because`;
    return { label, description, recommendedBecause: isGrave(point) && words.has(because) ? words.say(because) : null };
  });
  const draft = { key: point.key, topic, evidence: point.evidence, options, urgent: false, ...wordsOf(point, words) };
  if (checkQuestion(draft, "").length === 0) return draft;

  // Stray marks in the author's words can break out of their quotation, and then read as a second question.
  const quote: Words["quote"] = (text, most) => words.quote(text.replace(/[^\p{L}\p{Nd}]+/gu, " "), most);
  return { ...draft, ...wordsOf(point, { ...words, quote }) };
}

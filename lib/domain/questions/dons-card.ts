import type { Card } from "./card";
import { isFixedDecision } from "./own-questions";
import { contentOf, type QuestionContent, type QuestionState, type Wording } from "./question-state";

export type DonsCard = Card &
  Pick<QuestionContent, "topic" | "evidence"> &
  Pick<QuestionState, "kind" | "step"> & { askedBy: string | null };

export function donsCard(question: QuestionState, wording: Wording): DonsCard {
  const { id, kind, step } = question;
  const { prompt, context, options, topic, evidence, askedBy } = contentOf(question, wording);
  return {
    id,
    kind,
    step,
    topic,
    prompt,
    context,
    evidence,
    options,
    fixed: isFixedDecision(kind),
    askedBy: askedBy?.name ?? null,
  };
}

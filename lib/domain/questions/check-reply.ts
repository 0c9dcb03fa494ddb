import { refuse } from "../refusal";
import { isFixedDecision } from "./own-questions";
import { optionIdsOf, type QuestionState, type Reply } from "./question-state";

export function checkReply(question: QuestionState, { optionId, text, unknown }: Reply): void {
  const ids = optionIdsOf(question);
  const values = { field: "optionId", allowed: ids.join(", ") };
  if (optionId === null && text === null && !unknown) refuse("empty-answer");
  if (optionId === null && isFixedDecision(question.kind)) refuse("option-required", values);
  if (optionId !== null && !ids.includes(optionId)) refuse("unknown-option", values);
  if (optionId !== null && unknown) refuse("unknown-with-option");
}

export function isSameReply(one: Reply, other: Reply): boolean {
  return one.optionId === other.optionId && one.text === other.text && one.unknown === other.unknown;
}

const NOT_KNOWN =
  /^(i (really )?(do not|don['’]?t) know( yet)?|don['’]?t know|not sure|no idea|idk|(まだ)?(わ|分)か(らない|りません)(です)?|不明(です)?)[.!。！]?$/i;

/** Typed words that say no more than "I don't know" count as that, so that no agent can read consent into them. */
export function readReply(reply: Reply): Reply {
  return reply.optionId === null && NOT_KNOWN.test(reply.text ?? "") ? { ...reply, unknown: true } : reply;
}

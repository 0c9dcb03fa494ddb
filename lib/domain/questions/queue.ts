import type { CheckedQuestion } from "../grilling/check-output";
import type { Change } from "../heists/change";
import type { GrillingState, HeistState } from "../heists/heist-state";
import { refuse } from "../refusal";
import type { RunState } from "../runs/run-state";
import type { CardOption } from "./card";
import { isEvidence, type OwnKind } from "./own-questions";
import { TOPICS } from "./question-draft";
import type { GateSubject, QuestionContent, QuestionState } from "./question-state";

const OPTION_IDS = "abcd";
/** Wider than a Grilling has questions, so that a rank sorts by topic first and by arrival second. */
const TOPIC_WIDTH = 10_000;

export function pendingQuestion({ questions }: HeistState): QuestionState | undefined {
  return questions.find(({ status }) => status === "pending");
}

export function requirePending(heist: HeistState, questionId: string): QuestionState {
  const question = pendingQuestion(heist);
  return question?.id === questionId ? question : refuse("stale-question");
}

export const isWaiting = ({ status }: QuestionState) => status === "pending" || status === "queued";

/** The heist's own questions that wait, most important first. */
export function queueOf({ questions }: HeistState): QuestionState[] {
  return questions
    .filter(({ status, kind }) => status === "queued" && kind !== "outside")
    .sort((one, other) => one.rank - other.rank);
}

export function questionsOf({ questions }: HeistState, grilling: GrillingState): QuestionState[] {
  return questions.filter(({ grillingId }) => grillingId === grilling.id);
}

function add(change: Change, grilling: GrillingState | null, fields: Partial<QuestionState>): QuestionState {
  const question: QuestionState = {
    id: change.newId(),
    grillingId: grilling?.id ?? null,
    kind: "agent",
    status: "queued",
    rank: change.heist.questions.length,
    step: grilling?.step ?? null,
    number: null,
    content: null,
    subject: null,
    runId: null,
    addedAt: null,
    droppedAt: null,
    reason: null,
    answers: [],
    ...fields,
  };
  change.heist.questions.push(question);
  return question;
}

export function queueOwn(change: Change, grilling: GrillingState | null, kind: OwnKind): QuestionState {
  return add(change, grilling, { kind });
}

export function queueGate(change: Change, subject: GateSubject): QuestionState {
  return add(change, null, { kind: "gate", subject });
}

export function queueOutside(change: Change, content: QuestionContent): QuestionState {
  // After every earlier one, though the state leaves out the questions of older Grillings.
  const rank = Math.max(0, ...change.heist.questions.map((question) => question.rank + 1));
  const question = add(change, null, { kind: "outside", rank, content });
  change.events.push({ kind: "question.queued", subjectId: question.id });
  return question;
}

type OptionDraft = Pick<CardOption, "label" | "description"> & { recommendedBecause?: string | null };

export const withOptionIds = (options: OptionDraft[]): CardOption[] =>
  options.map((option, place) => ({
    ...option,
    id: OPTION_IDS.charAt(place),
    recommendedBecause: option.recommendedBecause || null,
  }));

/** The idea step keeps to the order of its topics. Only a follow-up, or a later agent's question, can go first. */
export function queueDrafts(change: Change, grilling: GrillingState, run: RunState, drafts: CheckedQuestion[]): void {
  const front = Math.min(0, ...change.heist.questions.map(({ rank }) => rank)) - drafts.length;
  for (const [index, { urgent, options, ...rest }] of drafts.entries()) {
    const topicRank = grilling.step === "idea" ? TOPICS.indexOf(rest.topic) * TOPIC_WIDTH : 0;
    add(change, grilling, {
      rank: urgent && run.task !== "open" ? front + index : topicRank + change.heist.questions.length,
      runId: run.id,
      addedAt: run.task === "judge" ? grilling.revision : null,
      content: {
        ...rest,
        context: rest.context || null,
        options: withOptionIds(options),
      },
    });
  }
}

/** The one place where a question becomes pending, and the first where the ledger may hold its words. */
export function ask(change: Change, question: QuestionState): void {
  question.status = "pending";
  const data = { kind: question.kind, prompt: question.content?.prompt ?? null };
  change.events.push({ kind: "question.asked", subjectId: question.id, data });
}

export function withdraw(change: Change, question: QuestionState, why: string): void {
  Object.assign(question, { status: "withdrawn", reason: why, droppedAt: null });
  change.events.push({ kind: "question.withdrawn", subjectId: question.id, data: { why } });
}

/** A coding agent's question outlasts any turn in the heist's course, and goes only when the heist ends. */
export function withdrawWaiting(change: Change, why: string): void {
  const ends = why === "abandoned" || why === "closed";
  for (const question of change.heist.questions) {
    if (isWaiting(question) && (ends || question.kind !== "outside")) withdraw(change, question, why);
  }
}

/** A question about the work waits again. One about the heist's course is asked anew when it applies again. */
export function putBackPending(change: Change, why: string): void {
  const question = pendingQuestion(change.heist);
  if (!question) return;
  if (isEvidence(question.kind) || question.kind === "outside") question.status = "queued";
  else withdraw(change, question, why);
}

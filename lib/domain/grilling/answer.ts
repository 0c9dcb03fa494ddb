import { dropAmendment, sendDrafter, sign } from "../contract/sit-down";
import type { Change } from "../heists/change";
import { type GrillingState, type HeistState, openGrilling } from "../heists/heist-state";
import { abandon, returnToRecon, sendScout, table } from "../heists/lifecycle";
import { checkReply, isSameReply, readReply } from "../questions/check-reply";
import { isEvidence } from "../questions/own-questions";
import type { QuestionState, Reply } from "../questions/question-state";
import { putBackPending, questionsOf, queueOf, withdraw } from "../questions/queue";
import { refuse } from "../refusal";
import { stopRuns } from "../runs/heist-runs";
import { conclude, settleIdea, startGrilling, startOver } from "./course";
import { roomForQuestions } from "./limits";

export interface Answering extends Reply {
  questionId: string;
  by: { id: string; name: string };
}

function record(change: Change, question: QuestionState, reply: Reply, { by }: Answering, revision: number): void {
  const { optionId, text, unknown } = reply;
  const version = question.answers.length + 1;
  question.status = "answered";
  question.answers.push({ optionId, text, unknown, version, revision, byId: by.id, byName: by.name });
  const kind = version === 1 ? "question.answered" : "answer.revised";
  change.events.push({ kind, subjectId: question.id, data: { version, optionId, text, unknown } });
}

/** A judgement is left out only where it could change nothing. In the Don's view, only their own words can. */
function needsJudgement(heist: HeistState, grilling: GrillingState, hasWords: boolean): boolean {
  const waiting = queueOf(heist).length > 0;
  if (grilling.step === "view") return waiting && hasWords;
  return grilling.step === "idea" || waiting || roomForQuestions(heist, grilling, "judge") > 0;
}

function takeCourse(change: Change, { optionId, text, by }: Answering): void {
  const last = change.heist.grillings.at(-1);
  if (optionId === "approve") startGrilling(change);
  else if (optionId === "more") sendScout(change, text);
  else if (optionId === "sign") sign(change, by);
  else if (optionId === "changes") sendDrafter(change, text ?? refuse("option-needs-words", { field: "text" }));
  else if (optionId === "drop") dropAmendment(change);
  else if (optionId === "move-on") settleIdea(change);
  else if (optionId === "restate") returnToRecon(change);
  else if (optionId === "table") table(change);
  else if (optionId === "abandon") abandon(change);
  else if (optionId === "accept" && last) conclude(change, last, { by: by.name, text });
  else if (optionId === "start-over" && last) startOver(change, last, text);
}

export function answer(change: Change, answering: Answering): void {
  const { heist } = change;
  const reply = readReply(answering);
  const question = heist.questions.find(({ id }) => id === answering.questionId) ?? refuse("stale-question");
  if (question.answers.some((given) => given.byId === answering.by.id && isSameReply(given, reply))) return;
  if (question.status !== "pending") refuse("stale-question");
  checkReply(question, reply);

  const grilling = openGrilling(heist);
  if (grilling && isEvidence(question.kind)) {
    question.number = questionsOf(heist, grilling).filter(({ number }) => number !== null).length + 1;
    record(change, question, reply, answering, ++grilling.revision);
    grilling.judgementDue = needsJudgement(heist, grilling, reply.text !== null);
  } else {
    record(change, question, reply, answering, grilling?.revision ?? 0);
    takeCourse(change, answering);
  }
}

export function mayRevise(heist: HeistState, question: QuestionState): boolean {
  const grilling = openGrilling(heist);
  if (heist.status !== "active" || !grilling || (grilling.step === "idea" && grilling.settledByDon)) return false;
  const { grillingId, step, status, kind } = question;
  return grillingId === grilling.id && step === grilling.step && status === "answered" && isEvidence(kind);
}

/** Undoes what judgements made of the older version: their follow-ups go, and what they dropped waits again. */
function discardJudgements(change: Change, grilling: GrillingState, since: number): void {
  for (const question of questionsOf(change.heist, grilling)) {
    const { status, addedAt, droppedAt } = question;
    if (status !== "queued" && status !== "dropped") continue;
    if (addedAt !== null && addedAt >= since) withdraw(change, question, "revised");
    else if (droppedAt !== null && droppedAt >= since) {
      Object.assign(question, { status: "queued", droppedAt: null, reason: null });
    }
  }
}

/** `version` is the one that the Don was looking at, where the caller knows it. */
export function revise(change: Change, answering: Answering & { version: number | null }): void {
  const { heist } = change;
  const reply = readReply(answering);
  const question = heist.questions.find(({ id }) => id === answering.questionId);
  const older = question?.answers.at(-1);
  const grilling = openGrilling(heist);
  if (older && isSameReply(older, reply)) return;
  if (!question || !older || !grilling || !mayRevise(heist, question)) refuse("step-ended");
  if (answering.version !== null && answering.version !== older.version) refuse("stale-question");
  checkReply(question, reply);

  record(change, question, reply, answering, ++grilling.revision);
  stopRuns(change, "revised");
  putBackPending(change, "revised");
  discardJudgements(change, grilling, older.revision);
  const hasWords = questionsOf(heist, grilling).some(({ step, answers }) => step === "view" && answers.at(-1)?.text);
  grilling.judgementDue = needsJudgement(heist, grilling, hasWords);
}

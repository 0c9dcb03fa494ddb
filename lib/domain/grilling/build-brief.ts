import type { GrillingState, HeistState } from "../heists/heist-state";
import { isEvidence } from "../questions/own-questions";
import { contentOf, type QuestionState, type Wording } from "../questions/question-state";
import { questionsOf, queueOf } from "../questions/queue";
import { outputsOf } from "../runs/heist-runs";
import { liveGrillingRun } from "../runs/run-commands";
import type { Brief, BriefAnswer, BriefQuestion } from "./brief";
import { roomForQuestions } from "./limits";

/** What approval froze. */
export type Evidence = Pick<Brief, "language" | "dossier" | "constitution" | "analogues">;

function brieflyOf(question: QuestionState, wording: Wording): BriefQuestion {
  const { key, topic, prompt, context } = contentOf(question, wording);
  return { key, topic, prompt, context };
}

/** The newest version of each answer, in the order in which they were first given. */
export function answersOf(heist: HeistState, grilling: GrillingState, wording: Wording): BriefAnswer[] {
  return questionsOf(heist, grilling)
    .flatMap((question): BriefAnswer[] => {
      const { number, step } = question;
      const answer = question.answers.at(-1);
      if (!answer || number === null || step === null) return [];
      const option = contentOf(question, wording).options.find(({ id }) => id === answer.optionId);
      const chosen = option ? { id: option.id, label: option.label, description: option.description } : null;
      return [{ ...brieflyOf(question, wording), number, step, chosen, text: answer.text, unknown: answer.unknown }];
    })
    .sort((one, other) => one.number - other.number);
}

export function buildBrief(heist: HeistState, runId: string, evidence: Evidence, wording: Wording): Brief {
  const { run, grilling } = liveGrillingRun(heist, runId);
  const { proposal = null, critique = null } = outputsOf(heist, grilling);
  const skipped = questionsOf(heist, grilling).flatMap((question): Brief["skipped"] => {
    const { status, reason, kind } = question;
    const why = status === "dropped" ? "settled" : status === "withdrawn" && reason === "unasked" ? reason : null;
    return why && isEvidence(kind) ? [{ ...brieflyOf(question, wording), why }] : [];
  });
  return {
    ...evidence,
    role: run.role as Brief["role"],
    task: run.task,
    step: grilling.step,
    objective: grilling.objective,
    earlierObjections: grilling.earlierObjections,
    answers: answersOf(heist, grilling, wording),
    queue: queueOf(heist).map((question) => brieflyOf(question, wording)),
    skipped,
    roomForQuestions: roomForQuestions(heist, grilling, run.task),
    verdict: grilling.verdict,
    proposal,
    critique,
  };
}

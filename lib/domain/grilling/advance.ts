import { sendDrafter } from "../contract/sit-down";
import type { Change } from "../heists/change";
import { type GrillingState, openGrilling } from "../heists/heist-state";
import { type OwnKind, VIEW_KINDS } from "../questions/own-questions";
import type { QuestionState } from "../questions/question-state";
import { ask, pendingQuestion, questionsOf, queueOf, queueOwn } from "../questions/queue";
import { acceptedRuns, startRun, stopRuns } from "../runs/heist-runs";
import { isLive } from "../runs/run-state";
import { STEPS } from "./brief";
import { endGrilling } from "./course";
import { QUESTIONS_BEFORE_PAUSE } from "./limits";

const AUTHORS = { proposal: "proposer", attack: "devils-advocate", synthesis: "synthesizer" } as const;

// Runs go on while a coding agent's question has the card, but the heist's next question waits for its answer.

function askQueued(change: Change, question: QuestionState): void {
  if (!pendingQuestion(change.heist)) ask(change, question);
}

function askOwn(change: Change, grilling: GrillingState | null, kind: OwnKind): void {
  if (!pendingQuestion(change.heist)) ask(change, queueOwn(change, grilling, kind));
}

function advanceIdea(change: Change, grilling: GrillingState): void {
  const { heist } = change;
  const [next] = queueOf(heist);
  const answered = questionsOf(heist, grilling).filter(({ status }) => status === "answered");
  const pauses = answered.filter(({ kind }) => kind === "go-on").length;
  const opened = acceptedRuns(heist, grilling).length > 0;

  if (grilling.verdict) nextStep(change, grilling);
  else if (!next) startRun(change, grilling, "orchestrator", opened || grilling.settledByDon ? "verdict" : "open");
  else if (answered.length - pauses < QUESTIONS_BEFORE_PAUSE * (pauses + 1)) askQueued(change, next);
  else askOwn(change, grilling, "go-on");
}

function advanceStep(change: Change, grilling: GrillingState): void {
  const { step } = grilling;
  const [next] = queueOf(change.heist);
  const author = step === "idea" || step === "view" ? null : AUTHORS[step];
  const written = acceptedRuns(change.heist, grilling).some(({ role }) => role === author);

  if (grilling.judgementDue) startRun(change, grilling, "orchestrator", "judge");
  else if (step === "idea") advanceIdea(change, grilling);
  else if (author && !written) startRun(change, grilling, author);
  else if (next) askQueued(change, next);
  else nextStep(change, grilling);
}

/** Steps only ever go forward. That is what makes the Grilling one pass. */
function nextStep(change: Change, grilling: GrillingState): void {
  const step = STEPS[STEPS.indexOf(grilling.step) + 1];
  if (step) {
    grilling.step = step;
    change.events.push({ kind: "grilling.step-began", subjectId: grilling.id, data: { step } });
    if (step === "view") for (const kind of VIEW_KINDS) queueOwn(change, grilling, kind);
  } else {
    endGrilling(change, grilling);
  }
  advance(change);
}

/** When nobody is being waited for, asks the next question or starts the next run. */
export function advance(change: Change): void {
  const { heist } = change;
  const pending = pendingQuestion(heist);
  if (heist.runs.some((run) => isLive(run) && run.questionId && run.questionId !== pending?.id))
    stopRuns(change, "answered");
  const held = pending && pending.kind !== "outside";
  if (heist.status !== "active" || held || heist.stalledRunId || heist.runs.some(isLive)) return;

  const open = openGrilling(heist);
  const last = heist.grillings.at(-1);
  if (heist.phase === "sit-down" && !heist.contract.draft && !heist.due) sendDrafter(change);
  if (heist.due) startRun(change, null, heist.due.role);
  else if (heist.phase === "recon") askOwn(change, null, "approve-dossier");
  else if (heist.contract.draft) askOwn(change, null, heist.contract.signed ? "sign-amendment" : "sign-contract");
  else if (heist.phase !== "grilling" || !last) return;
  else if (open) advanceStep(change, open);
  else askOwn(change, last, last.outcome === "rejected" ? "rejected" : "consensus");
}

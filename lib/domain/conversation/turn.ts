import type { Task } from "../grilling/brief";
import { maySettleIdea } from "../grilling/course";
import { openGrilling } from "../heists/heist-state";
import { type DonsCard, donsCard } from "../questions/dons-card";
import { explainerOf } from "../questions/explanation";
import { isEvidence } from "../questions/own-questions";
import { pendingQuestion, questionsOf } from "../questions/queue";
import { maySkip } from "../runs/run-commands";
import { isLive, type KeptOutput, type RunState } from "../runs/run-state";
import type { Sources, Speaker } from "./timeline";

export type Explaining = Pick<RunState, "status" | "failure"> &
  Pick<KeptOutput, "explanation"> & { speaker: Speaker | null; paused?: boolean };

/** What stands where the card would be. `key` changes whenever the turn does. */
export type Turn = { key: string } & (
  | {
      state: "question";
      card: DonsCard;
      number: number | null;
      speaker: Speaker | null;
      maySettle: boolean;
      explaining: Explaining | null;
    }
  | { state: "working"; speaker: Speaker; task: Task | null }
  | { state: "stalled"; speaker: Speaker; failure: RunState["failure"]; maySkip: boolean }
  | { state: "tabled" | "abandoned" | "closed" | "concluded" | "signed" | "building" }
);

export function turnOf({ heist, speakerOf, wording }: Sources): Turn {
  const { status, phase } = heist;
  if (status !== "active") return { key: status, state: status };

  const grilling = openGrilling(heist);
  const question = pendingQuestion(heist);
  if (question) {
    const answered = grilling && questionsOf(heist, grilling).filter(({ number }) => number !== null);
    const explainer = explainerOf(heist, question.id);
    return {
      key: question.id,
      state: "question",
      card: donsCard(question, wording),
      number: answered && isEvidence(question.kind) ? answered.length + 1 : null,
      speaker: speakerOf(question.runId),
      explaining: explainer
        ? {
            status: explainer.status,
            failure: explainer.failure,
            explanation: explainer.output?.explanation,
            speaker: speakerOf(explainer.id),
          }
        : null,
      maySettle: question.kind === "agent" && maySettleIdea(heist),
    };
  }

  const run = heist.runs.find((one) => isLive(one) || one.id === heist.stalledRunId);
  const speaker = speakerOf(run?.id ?? null);
  if (run && speaker) {
    if (isLive(run)) return { key: run.id, state: "working", speaker, task: run.task };
    return { key: run.id, state: "stalled", speaker, failure: run.failure, maySkip: maySkip(heist) };
  }
  const state = phase === "sit-down" ? "concluded" : heist.contract.signed ? "signed" : "building";
  return { key: state, state };
}

import type { GrillingState, HeistState } from "../heists/heist-state";
import { questionsOf } from "../questions/queue";
import type { Task } from "./brief";

export const QUESTIONS_BEFORE_PAUSE = 8;
const MOST_OPENING_QUESTIONS = 12;
const MOST_FOLLOW_UPS_AT_ONCE = 2;
/** Follow-ups are capped in each step, so that a Grilling ends whatever its orchestrator does. */
const MOST_FOLLOW_UPS = { idea: 8, proposal: 2, attack: 2, view: 0, synthesis: 2 };

/** How many questions the orchestrator may add in this task. */
export function roomForQuestions(heist: HeistState, grilling: GrillingState, task: Task | null): number {
  if (task !== "judge") return task === "open" ? MOST_OPENING_QUESTIONS : 0;
  const followUps = questionsOf(heist, grilling).filter(
    ({ step, status, addedAt }) => step === grilling.step && addedAt !== null && status !== "withdrawn",
  );
  return Math.min(MOST_FOLLOW_UPS_AT_ONCE, MOST_FOLLOW_UPS[grilling.step] - followUps.length);
}

import { refuse } from "../refusal";
import { type FindingState, findingKey, type Motion, type Occasion } from "./finding";
import { checkMove } from "./moves";

export type Wish = Exclude<Motion, { kind: "tolerate" }> | { kind: "tolerate" };

export interface Turn {
  /** Whether it takes effect now. If not, the actor is the first of two. */
  passes: boolean;
  /** Whether it answers the motion that waits. */
  seconds: boolean;
  selfChecked: boolean;
}

const severityOf = (wish: Wish) => (wish.kind === "downgrade" ? wish.severity : null);

/** What comes of it when the actor tolerates, downgrades or refutes a finding. */
export function turnOf(wish: Wish, finding: FindingState, occasion: Occasion): Turn {
  const { request, needsTwo, number } = finding;
  const alone = occasion.project.workingAlone && !occasion.actor.token;
  const first = { passes: !needsTwo || alone, seconds: false, selfChecked: needsTwo && alone };
  if (!request?.motion) return first;

  const same = request.motion.kind === wish.kind && severityOf(request.motion) === severityOf(wish);
  if (!same || occasion.actor.token) refuse("awaits-second", { finding: findingKey(number) });
  const { selfChecked } = checkMove("second", finding, occasion);
  // A CI token counts as no person, so whoever agrees with it is only the first.
  if (request.by.personId === null) return { ...first, seconds: true, selfChecked: first.selfChecked || selfChecked };
  return { passes: true, seconds: true, selfChecked };
}

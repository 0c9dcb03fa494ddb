import { refuse } from "../refusal";
import { type FindingState, findingKey, type Motion, type Occasion } from "./finding";
import { checkMove, type Placing } from "./moves";

export type Wish = Exclude<Motion, { kind: "tolerate" }> | { kind: "tolerate" };

export interface Turn {
  /** Whether it takes effect now. If not, the actor is the first of two. */
  passes: boolean;
  /** Whether it answers the motion that waits. */
  seconds: boolean;
  selfChecked: boolean;
}

function termsOf(wish: Wish): string | null {
  if (wish.kind === "move") return `${wish.returnTo.feature} ${wish.returnTo.gate}`;
  return wish.kind === "downgrade" ? wish.severity : null;
}

/** Whether the finding would stop holding a gate that it holds now. An earlier gate of its feature frees none. */
export const freesGate = ({ returnTo }: FindingState, to: Placing["returnTo"]) =>
  to.feature !== returnTo.feature || to.gate > returnTo.gate;

/** What comes of it when the actor tolerates, downgrades, moves or refutes a finding. */
export function turnOf(wish: Wish, finding: FindingState, occasion: Occasion): Turn {
  const { request, needsTwo, number } = finding;
  const alone = occasion.project.workingAlone && !occasion.actor.token;
  const first = { passes: !needsTwo || alone, seconds: false, selfChecked: needsTwo && alone };
  if (!request?.motion) return first;

  const same = request.motion.kind === wish.kind && termsOf(request.motion) === termsOf(wish);
  if (!same || occasion.actor.token) refuse("awaits-second", { finding: findingKey(number) });
  const { selfChecked } = checkMove("second", finding, occasion);
  // A CI token counts as no person, so whoever agrees with it is only the first.
  if (request.by.personId === null) return { ...first, seconds: true, selfChecked: first.selfChecked || selfChecked };
  return { passes: true, seconds: true, selfChecked };
}

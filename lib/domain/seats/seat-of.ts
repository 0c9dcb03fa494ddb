import { ERRANDS, isErrandRole } from "../runs/errand";

/** Some roles share a seat. Explaining a question is the orchestrator's work. */
export function seatOf(role: string): string {
  if (isErrandRole(role)) return ERRANDS[role].seat;
  return role === "explainer" ? "orchestrator" : role;
}

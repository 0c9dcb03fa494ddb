import { ERRANDS, isErrandRole } from "../runs/errand";

/** Some roles share a seat. Explaining a question is the orchestrator's work. */
export function seatOf(role: string): string {
  if (isErrandRole(role)) return ERRANDS[role].seat;
  return role === "explainer" ? "orchestrator" : role;
}

/** What it takes to hold a role's run. The verifier's seat is a checker's. */
export const permissionFor = (role: string) => (seatOf(role) === "verifier" ? "check" : "seat");

/** What an outside agent is only told: to start afresh, and as the verifier to change nothing. */
export function notEnforced({ role, seat }: { role: string; seat: string | null }) {
  const told = "not-enforced" as const;
  return seat === "agent" ? { freshContext: told, ...(role === "verifier" && { readOnly: told }) } : {};
}

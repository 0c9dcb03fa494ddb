/** The seats that a project assigns, in the order in which a heist meets them. */
export const SEAT_ROLES = [
  "scout",
  "orchestrator",
  "proposer",
  "devils-advocate",
  "synthesizer",
  "drafter",
  "implementer",
  "verifier",
] as const;
export type SeatRole = (typeof SEAT_ROLES)[number];

/** `agent` is an outside agent. */
export const SEAT_KINDS = ["model", "person", "agent", "checklist"] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

/** No worker calls these two: the run waits until they hand something in. */
export const waitsForSeat = ({ seat }: { seat?: string | null }) => seat === "person" || seat === "agent";

/** How long an outside agent's claim lasts after its latest sign of life. */
export const CLAIM_MINUTES = 15;

/** The seat that the same person may not hold too. */
export function opposingSeat(role: string): SeatRole | null {
  if (role === "proposer") return "devils-advocate";
  return role === "devils-advocate" ? "proposer" : null;
}

/** Who fills a seat, as any member may know it. */
export interface Filler {
  kind: SeatKind;
  /** The model's or the person's. Null for the model that the environment names. */
  id: string | null;
  /** `provider:model`, or the person's name. */
  name: string | null;
  /** Why a run in this seat would fail, as far as that can be seen beforehand. */
  fault: "model-gone" | "key-unreadable" | "model-setting" | "seat-empty" | null;
}

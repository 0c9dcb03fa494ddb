import type { JsonObject } from "../json";
import type { HeistState, PhaseName } from "./heist-state";

/** Spelt out so that the type check can hold each against the ledger's sentences. */
type HeistEventKind =
  | `heist.${"tabled" | "taken-up" | "abandoned" | "closed" | "restated" | "phase-changed" | "budget-set"}`
  | `heist.${"scout" | "drafter"}-skipped`
  | `grilling.${"started" | "step-began" | "idea-settled" | "verdict-given" | "best-available" | "concluded"}`
  | `question.${"queued" | "asked" | "answered" | "dropped" | "withdrawn"}`
  | `run.${"queued" | "accepted" | "failed" | "cancelled" | "paused"}`
  | `contract.${"requested" | "drafted" | "edited" | "dropped" | "signed"}`
  | "answer.revised"
  | "queue.judgement-skipped";

interface HeistEvent {
  kind: HeistEventKind;
  subjectId?: string;
  data?: JsonObject;
}

interface Checkpoint {
  phase: PhaseName;
  status: "completed";
  nextAction: PhaseName;
}

/** A private copy of a heist that one command edits, and what the ledger is to say about it. */
export interface Change {
  heist: HeistState;
  events: HeistEvent[];
  checkpoints: Checkpoint[];
  /** A new text for the dossier, which the state leaves out because of its size. */
  dossier?: { text: string; analogues: string[] };
  newId(): string;
}

export function moveToPhase(change: Change, phase: PhaseName): void {
  if (change.heist.phase === phase) return;
  change.events.push({ kind: "heist.phase-changed", data: { from: change.heist.phase, to: phase } });
  change.heist.phase = phase;
}

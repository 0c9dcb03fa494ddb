import type { JsonObject } from "../json";
import type { HeistState, PhaseName } from "./heist-state";

export interface HeistEvent {
  kind: string;
  subjectId?: string;
  data?: JsonObject;
}

export interface Checkpoint {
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

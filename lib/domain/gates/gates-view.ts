import type { Closing } from "../acceptance/closing";
import type { FeatureChoices } from "../features/feature-choices";
import type { FindingRow } from "../findings/board-view";
import type { Refusal } from "../refusal";
import type { Snapshot } from "../repositories/snapshot";
import type { Gate } from "./gates";
import type { GateMove } from "./moves";
import type { GateStep, NextStep } from "./next-step";
import type { GateRecord, GateStanding } from "./standing";

export interface FeatureRow {
  slug: string;
  title: string;
  /** `foreign` is another heist's feature that is held by this one's finding, and that heist still answers for. */
  tie: "own" | "takenOn" | "foreign" | "removed";
  gates: GateStanding[];
}

/** Blocking findings that were found in one place and return to another. */
export interface ReturnPath {
  fromFeature: string | null;
  fromGate: Gate | null;
  feature: string;
  gate: Gate;
  count: number;
}

export interface HistoryRecord extends GateRecord {
  text: string | null;
  at: Date;
  snapshot: Snapshot | null;
  /** Such as `F-12`. */
  finding: string | null;
  voided: boolean;
}

export interface OfferedMove {
  move: GateMove;
  obstacle: Refusal | null;
  selfChecked: boolean;
  /** The gates that one action may cover, this one first. */
  span: Gate[];
}

export interface GateDetail {
  feature: string;
  criteria: string[];
  standing: GateStanding;
  /** The first gate that is not cleared. */
  current: Gate | null;
  /** What is to be done here, if this is that gate and the heist is active. */
  step: GateStep | null;
  /** The submissions in force, which a verdict from this view is about. */
  submissionIds: string[];
  /** The same for the specification, at gates 1 and 2. */
  specificationDigest: string;
  /** The newest first. */
  history: HistoryRecord[];
  blocking: FindingRow[];
  tolerated: FindingRow[];
  moves: OfferedMove[];
}

export interface GatesView {
  active: boolean;
  closed: boolean;
  /** Null while a gate is still to be cleared, or the heist is not active. */
  closing: Closing | null;
  don: string;
  features: FeatureRow[];
  next: NextStep | null;
  returns: ReturnPath[];
  /** Every finding of the heist that was not refuted, by return gate, the most first. */
  returnCounts: { gate: Gate; count: number }[];
  targets: FeatureChoices;
  detail: GateDetail | null;
}

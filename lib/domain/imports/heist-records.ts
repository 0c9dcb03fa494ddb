import type { AcceptanceRecord, StepRecord } from "../acceptance/record";
import type { GateStanding } from "../gates/standing";
import type { PhaseName } from "../heists/heist-state";
import type { Signature } from "../signature";
import type { FiledFeature, FiledFinding, RecordFile } from "./records";

// What an export is written from.

export interface ExportedFinding extends FiledFinding {
  id: string;
  /** Such as `F-12`. Null for a note. */
  key: string | null;
}

export interface ExportedFeature extends Omit<FiledFeature, "gates" | "findings"> {
  removed: boolean;
  /** For a feature that the heist took on: the folder of the heist that made it. */
  home?: string;
  /** Each with the words and the author of its mark, its pass or its submission. */
  gates: (GateStanding & { text: string | null; by: Signature | null })[];
}

export interface ExportedRun
  extends Pick<AcceptanceRecord, "id" | "live" | "plan" | "verdict" | "askedBy" | "startedAt"> {
  /** Null for a sweep. */
  feature: string | null;
  scope: string[];
  steps: Pick<StepRecord, "name" | "status" | "by" | "selfChecked">[];
  findings: ExportedFinding[];
}

export interface ExportedQuestion {
  id: string;
  prompt: string;
  context: string;
  answer: { choice: string | null; text: string | null; by: string; at: Date } | null;
}

export type Original = Pick<RecordFile, "path" | "kind" | "folder" | "heist" | "text"> & { feature: string | null };

export interface HeistRecords {
  slug: string;
  title: string;
  objective: string;
  createdAt: Date;
  phase: PhaseName;
  dossier: string | null;
  contract: { markdown: string; at: Date } | null;
  checkpoints: { phase: string; status: string; nextAction: string; at: Date }[];
  features: ExportedFeature[];
  /** Whether the last sweep passed and still stands. */
  swept: boolean;
  /** Notes are those with no destination. */
  findings: ExportedFinding[];
  runs: ExportedRun[];
  questions: ExportedQuestion[];
  /** The heist's own, and any heist's acceptance records of its features. */
  originals: Original[];
}

export type WrittenFile = { path: string; text: string };

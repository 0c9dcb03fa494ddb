import type { ContractState } from "../contract/contract";
import type { Step } from "../grilling/brief";
import type { Conclusions } from "../grilling/conclusions";
import type { IdeaVerdict } from "../grilling/outputs";
import type { QuestionState } from "../questions/question-state";
import type { RunState } from "../runs/run-state";

export const PHASES = ["recon", "grilling", "sit-down", "build", "sweep"] as const;
export type PhaseName = (typeof PHASES)[number];
export type PhaseStatus = "pending" | "active" | "completed" | "skipped";
export type HeistStatus = "active" | "tabled" | "abandoned" | "closed";

/** `best-available` waits for the Don's choice; every other outcome is final. */
export type Outcome = "rejected" | "best-available" | "concluded" | "started-over" | "restated";

export interface GrillingState {
  id: string;
  number: number;
  objective: string;
  earlierObjections: string[];
  step: Step;
  outcome: Outcome | null;
  /** Counts answers, revised ones too. It tells which judgements rest on which answer. */
  revision: number;
  judgementDue: boolean;
  settledByDon: boolean;
  verdict: IdeaVerdict | null;
  conclusions: Conclusions | null;
}

/** What the rules need to know of a heist. Older Grillings, with their questions and runs, may be left out. */
export interface HeistState {
  id: string;
  objective: string;
  phase: PhaseName;
  status: HeistStatus;
  /** A failed or cancelled run, until the Don says how to go on. */
  stalledRunId: string | null;
  /** A run outside any Grilling that is owed, with what the Don asked of it. Accepting its output clears this. */
  due: { role: "scout" | "drafter"; request: string | null } | null;
  contract: ContractState;
  /** The newest last. */
  grillings: GrillingState[];
  /** The Don's only. */
  questions: QuestionState[];
  runs: RunState[];
}

/** The Grilling that still takes answers and outputs, if there is one. */
export function openGrilling({ grillings }: HeistState): GrillingState | undefined {
  return grillings.findLast(({ outcome }) => outcome === null);
}

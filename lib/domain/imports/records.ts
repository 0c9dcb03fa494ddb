import type { MainStep, Verdict } from "../acceptance/steps";
import type { Side } from "../features/feature";
import type { FindingStatus } from "../findings/finding";
import type { Gate } from "../gates/gates";
import type { Severity } from "../severity";

// What Hora Kit's and Gangsta's files say, before any rule is applied to it.

export type Destination = { feature: string; gate: Gate };

export interface FiledGate {
  number: Gate;
  /** `held` is a pass behind a returned gate, and `submitted` waits for a verdict. Only an export has those two. */
  mark: "passed" | "not-applicable" | "held" | "submitted" | "open";
  /** The evidence, the reason or the note. */
  text: string;
}

export interface FiledFinding {
  /** Only an export gives one. */
  id: string | null;
  title: string;
  text: string;
  severity: Severity;
  status: FindingStatus;
  returnTo: Destination | null;
  /** The feature that was under review. */
  foundIn: string | null;
  path: string | null;
  line: number | null;
  /** The words with which the file lets it stand. */
  accepted: string | null;
  /** The heist that found it. Only an export names one, where it is not that of the feature. */
  heist?: string;
}

export interface FiledFeature {
  slug: string;
  title: string;
  side: Side;
  criteria: string[];
  declares: string[];
  branch: string | null;
  /** From an export: the version whose record earned gate 18, where that sorts before the file's own folder. */
  acceptedIn?: string;
  /** All 18, in order. */
  gates: FiledGate[];
  findings: FiledFinding[];
}

export interface FiledPlan {
  title: string | null;
  objective: string | null;
  features: { slug: string; side?: Side }[];
  findings: FiledFinding[];
}

export interface FiledRun {
  number: number;
  /** The verdict in the record's words. */
  claimed: string;
  claimsPass: boolean;
  /** The verdict that the steps give. */
  earned: Verdict;
  /** The required steps that did not pass. */
  lacking: MainStep[];
  /** The rows that kept it from passing, in the record's words. */
  results: string[];
  findings: FiledFinding[];
}

export interface FiledAcceptance {
  /** Null for a sweep. */
  feature: string | null;
  /** The oldest first. */
  runs: FiledRun[];
}

export interface FiledQuestion {
  id: string | null;
  number: number;
  title: string;
  text: string;
  answered: boolean;
  feature: string | null;
  /** The findings that it lets stand. */
  accepted: FiledFinding[];
  /** The other rated findings of an answered question. */
  unaccepted: FiledFinding[];
  /** It rates something that is in neither list. */
  ratesMore: boolean;
}

export interface FiledContract {
  title: string | null;
  objective: string;
  signed: boolean;
  signatories: string[];
  /** Those that belong to no named feature. */
  criteria: string[];
  features: Pick<FiledFeature, "slug" | "title" | "criteria">[];
}

export interface FiledCheckpoint {
  phase: string;
  status: string;
}

export type FiledRecord =
  | { kind: "feature"; feature: FiledFeature }
  | { kind: "plan"; plan: FiledPlan }
  | { kind: "acceptance"; acceptance: FiledAcceptance }
  | { kind: "questions"; questions: FiledQuestion[] }
  | { kind: "dossier"; title: string | null; objective: string; analogues: string[] }
  | { kind: "contract"; contract: FiledContract }
  | { kind: "checkpoint"; checkpoint: FiledCheckpoint }
  | { kind: "constitution" };

/** `folder` is the version or the heist that it lies in, as written, and `heist` the slug made of that. */
export type RecordFile = FiledRecord & { path: string; text: string; digest: string; folder: string; heist: string };

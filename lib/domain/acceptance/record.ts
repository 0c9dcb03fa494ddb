import type { SkillTexts } from "../audit/skill";
import type { EnvironmentResult } from "../commands/environment";
import type { AxeFinding, ConsoleError, Coverage, Screenshot } from "../commands/evidence";
import type { EndToEndResult, SuiteResult, TestOutcome } from "../commands/suite";
import type { Side } from "../features/feature";
import type { Snapshot } from "../repositories/snapshot";
import type { Failure } from "../runs/failure";
import type { Signature } from "../signature";
import type { Answer, Gap, Scenario } from "./answers";
import type { JudgedStep, Mode, Plan, StepName, StepStatus, Verdict } from "./steps";

export type Commits = { id: string; commit: string }[];

/** The commits that a feature's gates judged, and the repositories whose default branch lacks that work. */
export interface Merge {
  commits: Commits;
  missingFrom: string[];
}

/** A feature as it stood when the run began. */
export interface JudgedFeature {
  id: string;
  slug: string;
  title: string;
  side: Side;
  criteria: string[];
  declares: string[];
  /** Its newest submission, fix or amendment. */
  workId: string | null;
  /** In a sweep, for the features that its heist worked on. */
  merge?: Merge;
}

export interface ReportedSuite extends TestOutcome {
  /** Empty for a report about the whole product. */
  repository: string;
  commit: string;
  exitCode: number;
  misplaced?: string[];
}

/** Why a step came to no result. */
export type Cause =
  | { code: "interrupted" | "cancelled" | "internal" | "budget" | "nothing-built" }
  | { code: "refused"; detail: string }
  | { code: "seat-failed"; failure: Failure };

/** All that a step found. Which parts it has depends on the step and its mode. */
export interface StepResult {
  cause?: Cause;
  environment?: EnvironmentResult;
  suites?: SuiteResult[];
  reports?: ReportedSuite[];
  endToEnd?: EndToEndResult;
  scenarios?: Scenario[];
  answers?: Answer[];
  gaps?: Gap[];
  /** What the reviewer's tools did, as they saw it. `flows` are the scenarios that it drove, with their pages. */
  coverage?: Coverage & { flows: Record<string, string[]> };
  consoleErrors?: ConsoleError[];
  axe?: AxeFinding[];
  scanned?: Coverage["scanned"];
  agentRunId?: string;
}

export interface StepRecord {
  name: StepName;
  mode: Mode;
  status: StepStatus;
  jobId: string | null;
  by: Signature | null;
  selfChecked: boolean;
  result: StepResult;
  findingIds: string[];
  startedAt: Date;
  endedAt: Date | null;
}

export interface AcceptanceRecord {
  id: string;
  projectId: string;
  heistId: string;
  /** Null for a sweep. */
  featureId: string | null;
  number: number;
  live: boolean;
  plan: Plan;
  features: JudgedFeature[];
  skills: Record<JudgedStep, SkillTexts>;
  snapshot: (Snapshot[number] & { uncommitted?: boolean })[] | null;
  surface: { roles: string[]; dependencies: string[] };
  baselineUndecided: number;
  askedBy: Signature;
  startedAt: Date;
  verdict: Verdict | null;
  cutShort: "cancelled" | "outdated" | "broke-off" | null;
  endedAt: Date | null;
  steps: StepRecord[];
}

/** A stored screenshot, without its picture. */
export type CaptureView = Omit<Screenshot, "png"> & { runId: string; step: StepName };

export const resultOfStep = ({ steps }: Pick<AcceptanceRecord, "steps">, name: StepName): StepResult =>
  steps.find((step) => step.name === name)?.result ?? {};

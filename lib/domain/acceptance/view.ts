import type { FindingLine } from "../audit/audit-view";
import type { Refusal } from "../refusal";
import type { RunRecord } from "../runs/run-record";
import type { Scenario } from "./answers";
import type { Unmerged } from "./closing";
import { targetsOf } from "./demands";
import type { Demands, Item, Target } from "./items";
import {
  type AcceptanceRecord,
  type CaptureView,
  type JudgedFeature,
  type ReportedSuite,
  resultOfStep,
  type StepRecord,
} from "./record";
import { currentStep, type MainStep, type Mode, type StepName, type StepStatus } from "./steps";

/** `not-run` was required and did not happen; `not-asked` was never part of the run. */
export type StepState = StepStatus | "queued" | "awaited" | "pending" | "not-run" | "not-asked";

export interface StepView extends Pick<StepRecord, "name" | "by" | "selfChecked" | "result" | "endedAt"> {
  mode: Mode | null;
  status: StepState;
  items: Item[];
  findings: FindingLine[];
}

/** The step that has to be handed in, and all that this takes. */
export interface Awaited extends Demands {
  step: MainStep;
  /** Why the reader may not hand it in. */
  obstacle: Refusal | null;
  /** The slugs that a finding may return to. */
  returnable: string[];
  tolerated: FindingLine[];
  earlier: Scenario[];
  /** Those that have come so far. */
  reports: ReportedSuite[];
}

export type RunLine = Pick<
  AcceptanceRecord,
  "id" | "number" | "live" | "plan" | "verdict" | "askedBy" | "startedAt"
> & {
  heist: string;
  /** Null for a sweep. */
  feature: string | null;
  awaited: MainStep | null;
};

export interface AcceptanceView
  extends Omit<RunLine, "awaited">,
    Pick<AcceptanceRecord, "snapshot" | "baselineUndecided" | "cutShort" | "endedAt"> {
  features: { slug: string; title: string }[];
  unmerged: Unmerged[];
  targets: Target[];
  /** Always five. */
  steps: StepView[];
  /** The end-to-end command and axe, where the run has them. */
  parts: StepView[];
  captures: CaptureView[];
  awaited: Awaited | null;
  /** The model that is at work now. */
  reviewer: RunRecord | null;
  voided: "new-code" | "new-work" | null;
  mayCancel: boolean;
}

export function stateOf(run: AcceptanceRecord, name: StepName): StepState {
  const mode = run.plan[name];
  const status = run.steps.find((step) => step.name === name)?.status;
  const current = run.verdict ? null : currentStep(run);
  // Axe is part of the UX step, which must not read as passed over its findings.
  if (name === "ux" && status === "passed" && stateOf(run, "axe") === "failed") return "failed";
  if (status || !mode) return status ?? "not-asked";
  if (current !== name) return current ? "pending" : "not-run";
  return mode === "here" ? "queued" : "awaited";
}

/** An earlier run's scenarios for those of a feature's targets that still read the same. */
export function carriedOver(earlier: AcceptanceRecord, feature: JudgedFeature): Scenario[] {
  const before = targetsOf(earlier.features);
  const scenarios = resultOfStep(earlier, "scenarios").scenarios ?? [];
  return targetsOf([feature]).flatMap(({ id, text }) => {
    const old = before.find((target) => target.feature === feature.slug && target.text === text);
    const scenario = old && scenarios.find(({ covers }) => covers.includes(old.id));
    return scenario ? [{ ...scenario, covers: [id] }] : [];
  });
}

export const ACCEPTANCE_GATE = 18;

/** The five steps, for each of which someone chooses a mode. */
export const MAIN_STEPS = ["environment", "suites", "scenarios", "review", "ux"] as const;
export type MainStep = (typeof MAIN_STEPS)[number];

/** In the order in which they run. Two parts need no judge, so they are recorded apart from the step that they serve. */
export const STEPS = ["environment", "suites", "scenarios", "end-to-end", "review", "axe", "ux"] as const;
export type StepName = (typeof STEPS)[number];
export const PART_OF = { review: "end-to-end", ux: "axe" } as const;

/** The skill that holds each step's criteria. */
export const SKILL_OF = { scenarios: "scenarios", review: "acceptance-review", ux: "ux-review" } as const;
export type JudgedStep = keyof typeof SKILL_OF;
export const isJudged = (step: string): step is JudgedStep => Object.hasOwn(SKILL_OF, step);

export const MODES = ["here", "reported", "attested"] as const;
export type Mode = (typeof MODES)[number];

/** The steps that a run requires. It is fixed when the run starts. */
export type Plan = Partial<Record<StepName, Mode>>;

export type StepStatus = "running" | "passed" | "failed" | "lacked" | "incomplete";
export type Verdict = "passed" | "failed" | "lacked-environment" | "incomplete";

export interface Progress {
  plan: Plan;
  steps: { name: StepName; status: StepStatus }[];
}

const planned = (plan: Plan) => STEPS.filter((name) => plan[name]);

/** A red suite stops the run. A reviewer's findings do not, so that one run brings back all that there is to mend. */
function stops({ name, status }: Progress["steps"][number]): boolean {
  return status === "failed" ? !isJudged(name) && name !== "axe" : status === "lacked" || status === "incomplete";
}

/** The step that is running or is next. Null when nothing more will run. */
export function currentStep({ plan, steps }: Progress): StepName | null {
  if (steps.some(stops)) return null;
  return planned(plan).find((name) => !steps.some((step) => step.name === name && step.status !== "running")) ?? null;
}

/** The step for which a person or a token has to hand something in. */
export function awaitedStep(run: Progress & { verdict: Verdict | null }): MainStep | null {
  const step = run.verdict === null ? currentStep(run) : null;
  return MAIN_STEPS.find((name) => name === step && run.plan[name] !== "here") ?? null;
}

/** The verdict is never anyone's to give. */
export function verdictOf({ plan, steps }: Progress): Verdict {
  if (steps.some(({ status }) => status === "failed")) return "failed";
  if (steps.some(({ status }) => status === "lacked")) return "lacked-environment";
  const passed = (name: StepName) => steps.some((step) => step.name === name && step.status === "passed");
  return planned(plan).every(passed) ? "passed" : "incomplete";
}

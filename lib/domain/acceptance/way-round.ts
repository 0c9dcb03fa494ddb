import type { StepRecord } from "./record";
import { isRedSuite, testsIn, wentWrong } from "./status";
import type { Mode, Plan } from "./steps";

export const GUARDED_STEPS = ["environment", "end-to-end", "suites"] as const;

/** What the project has commands for: the environment, the end-to-end command, and each repository's suite. */
export type Subject = "environment" | "end-to-end" | `suite:${string}`;

type PastStep = Pick<StepRecord, "name" | "mode" | "status" | "result"> & { number: number };
type Trial = { subject: Subject; mode: Mode; wrong: boolean; number: number };

/** What a step showed of the code. One that Sekisho had no means for, or that was cut short, showed nothing. */
function trialsIn(step: PastStep): Trial[] {
  const { name, mode, number, status, result } = step;
  if (name === "suites") {
    return testsIn(result)
      .filter((suite) => suite.green || isRedSuite(suite))
      .map(({ repository, green }) => ({ subject: `suite:${repository}`, mode, number, wrong: !green }));
  }
  const subject = name === "environment" ? name : "end-to-end";
  return status === "passed" || wentWrong(step) ? [{ subject, mode, number, wrong: status !== "passed" }] : [];
}

/**
 * The step whose mode would get round a failure on the same commits, and the run that had it. `past` is the newest first.
 * What went wrong here must pass here, as long as the project has commands for it. What went wrong in a report cannot be
 * attested, and nor can a red unit suite whose command was removed.
 */
export function wayRound(plan: Plan, past: PastStep[], commanded: Subject[]) {
  const trials = past.filter(({ mode }) => mode !== "attested").flatMap(trialsIn);
  for (const [subject, own] of Map.groupBy(trials, (trial) => trial.subject)) {
    const step = subject.startsWith("suite:") ? "suites" : "environment";
    const mode = plan[step];
    if (!mode || mode === "here") continue;
    const [last] = own;
    const here = own.find((trial) => trial.mode === "here");
    if (here?.wrong && commanded.includes(subject)) return { step, number: here.number, need: "here" };
    if (mode === "attested" && last?.wrong && (step === "suites" || last.mode === "reported")) {
      return { step, number: last.number, need: "run" };
    }
  }
  return null;
}

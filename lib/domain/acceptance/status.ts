import type { Lack } from "../commands/environment";
import type { SuiteFault, TestOutcome } from "../commands/suite";
import type { StepRecord, StepResult } from "./record";
import type { StepName, StepStatus } from "./steps";

/** These say nothing about the code: its tests never ran. */
const NEVER_RAN: SuiteFault[] = ["not-configured", "no-sandbox", "install-failed", "stopped"];

export const isRedSuite = ({ fault }: TestOutcome) => fault !== null && !NEVER_RAN.includes(fault);

export function testsIn({ suites = [], reports = [], endToEnd }: StepResult) {
  return [...suites, ...reports, ...(endToEnd ? [{ ...endToEnd, repository: "" }] : [])];
}

/** `blocked`: one of the step's findings is not tolerated. A red suite fails whatever is tolerated. */
export function statusOf(step: StepName, result: StepResult, blocked: boolean): Exclude<StepStatus, "running"> {
  const { cause, environment, answers = [], gaps = [] } = result;
  const tests = testsIn(result);
  const red = tests.some(isRedSuite);
  if (environment?.ready === false || answers.some((answer) => answer.result === "lacking")) return "lacked";
  if (red && step === "environment") return "lacked";
  if (red || blocked || (step === "suites" && answers.some((answer) => answer.result === "findings"))) return "failed";
  return cause || gaps.length > 0 || tests.some(({ green }) => !green) ? "incomplete" : "passed";
}

const NOT_SET_UP: Lack["code"][] = ["not-configured", "no-sandbox", "no-browser"];

/** Whether a step was really tried and the product let it down, as opposed to Sekisho having no means to try. */
export function wentWrong({ status, result }: Pick<StepRecord, "status" | "result">): boolean {
  const untried = result.environment?.missing.every(({ code }) => NOT_SET_UP.includes(code));
  return status === "failed" || (status === "lacked" && !untried);
}

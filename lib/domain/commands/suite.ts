import type { CommandRecord } from "./command";
import { isRed, type JunitReport, type TestCase, type TestCounts } from "./junit";

export type SuiteFault =
  | "not-configured"
  | "no-sandbox"
  | "install-failed"
  | "timed-out"
  | "stopped"
  | "report-missing"
  | "report-unreadable"
  | "tests-failed"
  | "no-tests"
  | "all-skipped"
  | "exit-code"
  | "tests-misplaced";

export interface TestOutcome {
  green: boolean;
  fault: SuiteFault | null;
  counts: TestCounts | null;
  /** The first few, masked. */
  failures: TestCase[];
}

export interface SuiteResult extends TestOutcome {
  repository: string;
  commit: string;
  sandboxed: boolean;
  commands: CommandRecord[];
  /** Test files that lie outside the places that the project names. */
  misplaced: string[];
}

export interface EndToEndResult extends TestOutcome {
  command: CommandRecord;
}

export type ReportFault = "report-missing" | "report-unreadable";

const MOST_FAILURES = 50;

/** Null is green. Both must agree: a runner may leave a file that failed to load out of its report. */
function judgeSuite({ exitCode, report }: { exitCode: number | null; report: JunitReport }): SuiteFault | null {
  if (report.failed + report.errored + report.claimedFailures > 0) return "tests-failed";
  if (report.tests === 0) return "no-tests";
  if (report.passed === 0) return "all-skipped";
  return exitCode === 0 ? null : "exit-code";
}

export const withoutReport = (fault: SuiteFault | null): TestOutcome => ({
  green: fault === null,
  fault,
  counts: null,
  failures: [],
});

/** What a test command and its report come to. The report is null where the project asks for none. */
export function testOutcome(
  { end, exitCode }: Pick<CommandRecord, "end" | "exitCode">,
  report: JunitReport | ReportFault | null,
  mask: (text: string) => string,
): TestOutcome {
  if (end !== "exited") return withoutReport(end);
  if (report === null) return withoutReport(exitCode === 0 ? null : "exit-code");
  if (typeof report === "string") return withoutReport(report);
  const { tests, passed, failed, errored, skipped, flaky, cases } = report;
  return {
    ...withoutReport(judgeSuite({ exitCode, report })),
    counts: { tests, passed, failed, errored, skipped, flaky },
    failures: cases
      .filter(isRed)
      .slice(0, MOST_FAILURES)
      .map((one) => ({
        ...one,
        name: mask(one.name),
        suite: mask(one.suite),
        file: one.file && mask(one.file),
        message: mask(one.message),
      })),
  };
}

export interface TestCase {
  name: string;
  suite: string;
  file: string | null;
  outcome: "passed" | "failed" | "errored" | "skipped";
  /** It passed, but only when it was run again. */
  flaky: boolean;
  message: string;
}

export type TestCounts = Record<"tests" | TestCase["outcome"] | "flaky", number>;

export interface JunitReport extends TestCounts {
  green: boolean;
  /** The most failures and errors that any header claims. */
  claimedFailures: number;
  cases: TestCase[];
}

export const isRed = ({ outcome }: TestCase) => outcome === "failed" || outcome === "errored";

/** Counts the cases. A header's numbers can only take green away. */
export function reportOf(cases: TestCase[], claimedFailures: number): JunitReport {
  const count = (outcome: TestCase["outcome"]) => cases.filter((one) => one.outcome === outcome).length;
  return {
    tests: cases.length,
    passed: count("passed"),
    failed: count("failed"),
    errored: count("errored"),
    skipped: count("skipped"),
    flaky: cases.filter(({ flaky }) => flaky).length,
    green: count("passed") > 0 && !cases.some(isRed) && claimedFailures === 0,
    claimedFailures,
    cases,
  };
}

/** For a runner that writes one file for each class or package. */
export const joinReports = (reports: JunitReport[]) =>
  reportOf(
    reports.flatMap(({ cases }) => cases),
    reports.reduce((sum, { claimedFailures }) => sum + claimedFailures, 0),
  );

import { expect, test } from "vitest";
import { countPlaywright, countVitest, summarize } from "./count-results.mjs";

const counts = (passed, failed = 0, skipped = 0) => ({ passed, failed, skipped });
const file = (status, ...tests) => ({ status, assertionResults: tests.map((status) => ({ status })) });

test("a test file that failed to load is a failure", () => {
  const testResults = [file("passed", "passed", "skipped"), file("failed", "passed", "failed"), file("failed")];
  expect(countVitest(JSON.stringify({ testResults }))).toEqual(counts(2, 2, 1));
});

test("a flaky browser test and an error outside any test are failures", () => {
  const report = { stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 0 }, errors: [{}] };
  expect(countPlaywright(JSON.stringify(report))).toEqual(counts(4, 3));
});

test.each([
  ["all is well", { code: 0, counts: counts(2) }, "5 passed, 0 failed", true],
  ["tests failed", { code: 1, counts: counts(2, 2, 1) }, "5 passed, 2 failed, 1 skipped", false],
  ["a runner failed with a green report", { code: 1, counts: counts(2) }, "5 passed, 1 failed", false],
  ["a runner left no report", { code: 0, counts: null }, "3 passed, 1 failed", false],
])("the closing line when %s", (_, run, line, green) => {
  expect(summarize([{ code: 0, counts: counts(3) }, run])).toEqual({ line, green });
});

test("no test at all is not green", () => {
  expect(summarize([{ code: 0, counts: counts(0) }]).green).toBe(false);
});

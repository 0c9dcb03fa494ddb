/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

/**
 * @param {string} json Vitest's JSON report.
 * @returns {Counts}
 */
export function countVitest(json) {
  /** @type {{ testResults: { status: string, assertionResults: { status: string }[] }[] }} */
  const { testResults: files } = JSON.parse(json);
  const statuses = files.flatMap((file) => {
    const own = file.assertionResults.map((test) => test.status);
    // A file that could not be loaded, or whose hook threw, has no failed test to show for it.
    return file.status === "failed" && !own.includes("failed") ? [...own, "failed"] : own;
  });
  const passed = statuses.filter((status) => status === "passed").length;
  const failed = statuses.filter((status) => status === "failed").length;
  return { passed, failed, skipped: statuses.length - passed - failed };
}

/**
 * @param {string} json Playwright's JSON report.
 * @returns {Counts}
 */
export function countPlaywright(json) {
  const { stats, errors } = JSON.parse(json);
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky + errors.length, skipped: stats.skipped };
}

/**
 * The closing line, and whether all is well. A runner that left no report, or failed with no failed test, is one failure.
 * @param {{ code: number, counts: Counts | null }[]} runs
 */
export function summarize(runs) {
  let [passed, failed, skipped] = [0, 0, 0];
  for (const { code, counts } of runs) {
    passed += counts?.passed ?? 0;
    skipped += counts?.skipped ?? 0;
    failed += Math.max(counts?.failed ?? 1, code === 0 ? 0 : 1);
  }
  const line = `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  return { line, green: failed === 0 && passed > 0 };
}

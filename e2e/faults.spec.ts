import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "playwright/test";
import { packageRoot } from "../bin/system/folders.mjs";

// It needs no browser, but it needs the build, as these tests do. The script fails if any of its checks does.
test("each kind of fault, once, loses nothing and stops no work", async () => {
  test.setTimeout(900_000);
  const words = ["bin/tasks/run.mjs", "bench", "faults-short", "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: packageRoot, timeout: 840_000 });
  const figures = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(figures.faults).toBe(8);
  expect(figures.faultImportsCut).toBe(1);
  for (const work of [
    "faultAnswers",
    "faultPageAnswers",
    "faultImports",
    "faultGrillings",
    "faultRequestsUnanswered",
  ]) {
    expect(figures[work], work).toBeGreaterThan(0);
  }
});

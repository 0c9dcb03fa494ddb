import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBuilt } from "../setup/build.mjs";
import { readIfPresent } from "../system/files.mjs";
import { runTool } from "../system/run-program.mjs";
import { ensureBrowser } from "./browser.mjs";
import { ensureBubblewrap } from "./bubblewrap.mjs";
import { countPlaywright, countVitest, summarize } from "./count-results.mjs";

/** Runs every test, and closes with the sum of the runners' reports. */
export async function test() {
  await ensureBrowser();
  await ensureBubblewrap();
  await ensureBuilt();
  const reports = mkdtempSync(join(tmpdir(), "sekisho-reports-"));
  const [vitest, playwright] = [join(reports, "vitest.json"), join(reports, "playwright.json")];
  try {
    const unit = await runTool("vitest", ["run", "--reporter=default", "--reporter=json", `--outputFile=${vitest}`], {
      NODE_ENV: "test",
    });
    const browser = await runTool("playwright", ["test", "--reporter=list,json"], {
      PLAYWRIGHT_JSON_OUTPUT_FILE: playwright,
    });
    const { line, green } = summarize([
      { code: unit, counts: read(vitest, countVitest) },
      { code: browser, counts: read(playwright, countPlaywright) },
    ]);
    console.log(`\n${line}`);
    return green ? 0 : 1;
  } finally {
    rmSync(reports, { recursive: true, force: true });
  }
}

/**
 * @param {string} path
 * @param {typeof countVitest} count
 */
function read(path, count) {
  const json = readIfPresent(path);
  return json ? count(json) : null;
}

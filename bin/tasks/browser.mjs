import { findBrowser } from "../system/find-browser.mjs";
import { LaunchError, say } from "../system/launch-error.mjs";
import { runProgram, tool } from "../system/run-program.mjs";
import { installSystemPackage } from "./system-package.mjs";

/** Gets a browser for the tests: an installed one, else Playwright's download, else the system's package. */
export async function ensureBrowser() {
  if (await findBrowser()) return;
  say("Fetching Chromium with Playwright…");
  await runProgram(process.execPath, [tool("playwright"), "install", "--no-shell", "chromium"]);
  if (await findBrowser()) return;
  await installSystemPackage("chromium");
  if (await findBrowser()) return;
  throw new LaunchError("The browser tests need Chromium or Chrome, and none could be fetched: install one on PATH.");
}

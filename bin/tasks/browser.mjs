import { spawnSync } from "node:child_process";
import { isRoot } from "../system/folders.mjs";
import { LaunchError, say } from "../system/launch-error.mjs";
import { isExecutable, onPath, runProgram, tool } from "../system/run-program.mjs";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const applications = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** A Chromium or Chrome that starts on this machine, if there is one. */
export async function findBrowser() {
  const { chromium } = await import("playwright");
  const candidates = [...names.flatMap(onPath), ...applications, chromium.executablePath()];
  // Ubuntu has a "chromium-browser" that only says how to install one, and a download may lack its libraries.
  return candidates.find((path) => isExecutable(path) && spawnSync(path, ["--version"]).status === 0);
}

/** Gets a browser for the tests: an installed one, else Playwright's download, else the system's package. */
export async function ensureBrowser() {
  if (await findBrowser()) return;
  say("Fetching Chromium with Playwright…");
  await runProgram(process.execPath, [tool("playwright"), "install", "--no-shell", "chromium"]);
  if (await findBrowser()) return;

  if (isRoot && onPath("apt-get").length > 0) {
    say("That gave no browser; installing the system's chromium package…");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const install = ["install", "--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300", "chromium"];
    await runProgram("apt-get", ["update"], { env });
    const { output } = await runProgram("apt-get", install, { env });
    if (await findBrowser()) return;
    say(output.trim());
  }
  throw new LaunchError("The browser tests need Chromium or Chrome, and none could be fetched: install one on PATH.");
}

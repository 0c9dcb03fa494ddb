// The server's build holds a copy of this file, so it imports none of the launcher's.
import { execFile } from "node:child_process";
import { delimiter, resolve } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const applications = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** A Chromium or Chrome that starts on this machine, if there is one. */
export async function findBrowser() {
  const { chromium } = await import("playwright");
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const installed = names.flatMap((name) => folders.map((folder) => resolve(/* turbopackIgnore: true */ folder, name)));
  for (const path of [...installed, ...applications, chromium.executablePath()]) {
    // Ubuntu has a "chromium-browser" that only says how to install one, and a download may lack its libraries.
    if (await new Promise((done) => execFile(path, ["--version"], (error) => done(!error)))) return path;
  }
  return undefined;
}

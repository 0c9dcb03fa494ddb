import { delimiter, join } from "node:path";
import { condaSource, fetchProgram } from "../setup/fetch-program.mjs";
import { say } from "../system/launch-error.mjs";
import { onPath } from "../system/run-program.mjs";
import { installSystemPackage } from "./system-package.mjs";

const isInstalled = () => onPath("bwrap").length > 0;

/** Gets bubblewrap for the tests on Linux: an installed one, else the system's package, else conda-forge's. */
export async function ensureBubblewrap() {
  if (process.platform !== "linux" || isInstalled()) return;
  await installSystemPackage("bubblewrap");
  if (isInstalled()) return;
  const source = condaSource("bubblewrap", "0.11");
  if (await fetchProgram(source)) process.env.PATH += `${delimiter}${join(source.folder, "bin")}`;
  else say("bubblewrap could not be fetched, so the sandbox's tests will be skipped.");
}

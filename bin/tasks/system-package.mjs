import { isRoot } from "../system/folders.mjs";
import { say } from "../system/launch-error.mjs";
import { onPath, runProgram } from "../system/run-program.mjs";

/**
 * Installs one of Debian's packages, where this account can.
 * @param {string} name
 */
export async function installSystemPackage(name) {
  if (!isRoot || onPath("apt-get").length === 0) return;
  say(`Installing the system's ${name} package…`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const install = ["install", "--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300", name];
  await runProgram("apt-get", ["update"], { env });
  const { code, output } = await runProgram("apt-get", install, { env });
  if (code !== 0) say(output.trim());
}

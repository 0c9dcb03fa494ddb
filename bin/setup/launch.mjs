import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { packageRoot } from "../system/folders.mjs";
import { LaunchError, report } from "../system/launch-error.mjs";
import { onPath, stopSignals } from "../system/run-program.mjs";
import { findNode, isCurrentNode } from "./find-node.mjs";
import { ensureInstalled } from "./install.mjs";

/**
 * Runs an entry script's work on a current Node with the packages installed, and exits with the code that it gives.
 * @param {() => Promise<number>} work
 * @param {number} failed The exit code if it throws.
 */
export async function launch(work, failed = 1) {
  try {
    if (process.platform === "win32") throw new LaunchError("Sekisho runs on Linux and macOS: on Windows, use WSL.");
    followParent();
    if (isCurrentNode(process.versions.node)) {
      prepareEnvironment();
      await ensureInstalled();
      process.exitCode = await work();
    } else process.exitCode = await relaunch();
  } catch (error) {
    report(error);
    process.exitCode = failed;
  }
}

/** Which Node this is, for the line that tells the user. */
export function describeNode() {
  return `Node ${process.versions.node} from ${process.env.SEKISHO_NODE_ORIGIN ?? dirname(process.execPath)}`;
}

/** Where npm or an older Node stands in front of this process, killing that one must stop this one too. */
function followParent() {
  const { SEKISHO_NODE_ORIGIN, npm_lifecycle_script, npm_package_json } = process.env;
  const isNpmScript = npm_package_json === join(packageRoot, "package.json") && npm_lifecycle_script?.includes("bin/");
  if (!SEKISHO_NODE_ORIGIN && !isNpmScript) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}

function prepareEnvironment() {
  const folder = dirname(process.execPath);
  // npm and the tools start "node" by name.
  if (onPath("node")[0] !== process.execPath) process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  process.env.CHECKPOINT_DISABLE = "1";
  // A closed terminal or pipe must not end the launcher before it has stopped what it started.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

async function relaunch() {
  const { program, origin } = await findNode();
  const child = spawn(program, process.argv.slice(1), {
    stdio: "inherit",
    env: { ...process.env, SEKISHO_NODE_ORIGIN: origin },
  });
  for (const name of stopSignals) process.on(name, () => child.kill(name));
  const [code, name] = /** @type {[number | null, NodeJS.Signals]} */ (await once(child, "exit"));
  return code ?? 128 + constants.signals[name];
}

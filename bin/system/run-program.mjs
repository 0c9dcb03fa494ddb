import { spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { packageRoot } from "./folders.mjs";
import { LaunchError, say } from "./launch-error.mjs";

/** @typedef {import("node:child_process").SpawnOptions} SpawnOptions */

export const stopSignals = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/**
 * Every program of that name on `PATH`, in order.
 * @param {string} name
 */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).filter(isExecutable);
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The script behind one of the installed packages' commands.
 * @param {string} name
 */
export function tool(name) {
  return join(packageRoot, "node_modules/.bin", name);
}

/**
 * Runs a program to its end. A stop signal is passed on to it, and is thrown once the program has gone.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<{ code: number, output: string }>}
 */
export function runProgram(program, args, options) {
  return new Promise((done, fail) => {
    const child = spawn(program, args, { cwd: packageRoot, stdio: ["ignore", "pipe", "pipe"], ...options });
    let output = "";
    /** @type {NodeJS.Signals | null} */
    let stoppedBy = null;
    /** @param {NodeJS.Signals} name */
    const passOn = (name) => {
      stoppedBy = name;
      child.kill(name);
    };
    for (const name of stopSignals) process.on(name, passOn);
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (output += chunk));
    child.on("error", (error) => (output += error.message));
    child.on("close", (code) => {
      for (const name of stopSignals) process.off(name, passOn);
      if (stoppedBy) fail(new LaunchError(`Stopped by ${stoppedBy}.`));
      else done({ code: code ?? 1, output });
    });
  });
}

/**
 * Runs one step of the set-up quietly. Its output is shown only if it fails.
 * @param {string} purpose Completes "Sekisho could not …".
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function runStep(purpose, program, args, options) {
  const { code, output } = await runProgram(program, args, options);
  if (code === 0) return;
  say(output.trim());
  throw new LaunchError(`Sekisho could not ${purpose}; the cause is printed above.`);
}

/**
 * Runs an installed package's command in view of the user, and gives its exit code.
 * @param {string} name
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export async function runTool(name, args, env) {
  const options = { stdio: /** @type {const} */ ("inherit"), env: { ...process.env, ...env } };
  return (await runProgram(process.execPath, [tool(name), ...args], options)).code;
}

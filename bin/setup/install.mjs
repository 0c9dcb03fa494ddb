import { existsSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../system/files.mjs";
import { packageRoot } from "../system/folders.mjs";
import { say } from "../system/launch-error.mjs";
import { runStep } from "../system/run-program.mjs";
import { ensure, refuseWhileServing } from "./step.mjs";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * Whether `node_modules` holds what the lock file names, whoever installed it. npm writes its record there last, so
 * an install that was cut short has none.
 * @param {string} root
 */
export function matchesLock(root) {
  const installed = readPackages(join(root, "node_modules/.package-lock.json"));
  const locked = readPackages(join(root, "package-lock.json"));
  if (!installed || !locked) return false;
  return Object.entries(locked).every(([path, { version, optional }]) => {
    if (path === "" || (optional && !installed[path])) return true;
    return installed[path]?.version === version && existsSync(join(root, path, "package.json"));
  });
}

/**
 * @param {string} path
 * @returns {Packages | null}
 */
function readPackages(path) {
  try {
    return JSON.parse(readIfPresent(path) ?? "{}").packages ?? null;
  } catch {
    return null;
  }
}

export function ensureInstalled() {
  return ensure(
    () => matchesLock(packageRoot),
    async () => {
      refuseWhileServing();
      say("Installing packages…");
      // The tools that build Sekisho are development dependencies, which NODE_ENV=production would leave out.
      const flags = ["--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"];
      // An npm that packs or installs Sekisho hands its own settings down to this one.
      await runStep("install its packages", "npm", ["ci", ...flags, "--global=false", "--dry-run=false"]);
    },
  );
}

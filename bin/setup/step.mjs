import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../system/files.mjs";
import { isCheckout, packageRoot, stateFolder } from "../system/folders.mjs";
import { LaunchError, say } from "../system/launch-error.mjs";
import { sign, signatories, withLock } from "../system/lock.mjs";
import { fingerprint } from "./fingerprint.mjs";

const servers = join(stateFolder, "servers");

/**
 * Does a step of a checkout's set-up unless it is done. One launch at a time sets it up; the others wait, and look again.
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 */
export async function ensure(isDone, work) {
  if (!isCheckout || isDone()) return;
  await withLock(
    join(stateFolder, "lock"),
    async () => {
      if (!isDone()) await work();
    },
    () => say("Waiting for another launch to finish setting up…"),
  );
}

/**
 * Makes `output` from `inputs` if it is missing, or was made from other contents, or its making was cut short.
 * @param {{ name: string, inputs: string[], output: string }} step
 * @param {() => Promise<void>} make
 */
export function ensureMade({ name, inputs, output }, make) {
  const stamp = join(stateFolder, `${name}.stamp`);
  return ensure(
    () => existsSync(join(packageRoot, output)) && readIfPresent(stamp) === fingerprint(inputs),
    async () => {
      const madeFrom = fingerprint(inputs);
      rmSync(stamp, { force: true });
      await make();
      writeFileSync(stamp, madeFrom);
    },
  );
}

/** Says that this process serves from the installed packages and the build. Gives the function that takes it back. */
export function holdBuild() {
  return isCheckout ? sign(servers) : () => {};
}

export function isServing() {
  return signatories(servers).length > 0;
}

/** Replacing the packages or the build would break a server that is using them. */
export function refuseWhileServing() {
  const [pid] = signatories(servers);
  if (pid === undefined) return;
  throw new LaunchError(
    `Sekisho's files have changed, but it is still running from this folder (process ${pid}): stop it, then try again.`,
  );
}

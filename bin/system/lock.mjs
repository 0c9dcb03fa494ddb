import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entriesOf } from "./files.mjs";
import { describeProcess } from "./processes.mjs";

// A roster is a folder with one file for each process that has signed it. A file names its process, so the
// signature of one that was killed is void without anyone having to take it over.

/**
 * Signs a roster, and gives the function that signs off.
 * @param {string} roster
 */
export function sign(roster) {
  mkdirSync(roster, { recursive: true });
  const file = join(roster, [process.pid, describeProcess(process.pid)?.started, randomUUID()].join("_"));
  writeFileSync(file, "");
  return () => rmSync(file, { force: true });
}

/**
 * The ids of the living processes on a roster.
 * @param {string} roster
 */
export function signatories(roster) {
  return entriesOf(roster).flatMap((file) => {
    const [pid, started] = basename(file).split("_");
    const living = describeProcess(Number(pid));
    if (living && living.started === started) return [Number(pid)];
    rmSync(file, { force: true });
    return [];
  });
}

/**
 * Runs `work` while no other process holds the same lock. Whoever signs and then finds itself alone holds it.
 * @template T
 * @param {string} roster
 * @param {() => Promise<T>} work
 * @param {() => void} [onWait] Called once, if the lock has been busy for a while.
 */
export async function withLock(roster, work, onWait) {
  for (let tries = 0; ; tries++) {
    const signOff = sign(roster);
    try {
      if (signatories(roster).length === 1) return await work();
    } finally {
      signOff();
    }
    if (tries === 10) onWait?.();
    await sleep(50 + Math.random() * 150);
  }
}

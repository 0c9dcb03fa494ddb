import { stopSignals } from "@/bin/system/run-program.mjs";

/**
 * From now on a stop signal no longer ends the process, but resolves this, so that things can be stopped in order.
 * Repeats change nothing: one Ctrl-C arrives several times, from the terminal and from each process in front.
 */
export function stopRequest(): Promise<null> {
  return new Promise((resolve) => {
    for (const name of stopSignals) process.on(name, () => resolve(null));
  });
}

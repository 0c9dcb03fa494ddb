import { setTimeout as sleep } from "node:timers/promises";

/** Far more than anything needs: it tells a hang from a slow machine. */
const PATIENCE_MS = 180_000;

/** Gives whether the condition came to hold. */
export async function comesTrue(holds: () => boolean | Promise<boolean>, everyMs = 50): Promise<boolean> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(everyMs)) {
    if (await holds()) return true;
  }
  return false;
}

import { setImmediate } from "node:timers/promises";
import type { Steps } from "@/lib/domain/steps";

// A page needs a turn for each of its queries, so turns must come often.
const TURN_MS = 2;

/** Does long work without holding up other requests. */
export async function inTurns<Value>(steps: Steps<Value>): Promise<Value> {
  for (let since = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < TURN_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { answering } from "./answering";
import type { Bench, Figures } from "./harness/bench";
import { memoryOf } from "./harness/server";
import { percentile } from "./harness/timing";
import { openSite, PAGES } from "./site";

const SECONDS = 600;
/** Memory settles in the first minutes, as code is compiled and the heap finds its size. */
const SETTLED_AFTER = 120;

/** Ten minutes in which pages are asked for without a pause, and a question is answered every second. */
export async function soak(bench: Bench): Promise<Figures> {
  const site = await openSite(bench, "usual");
  const answer = await answering(site, SECONDS);
  const samples: number[] = [];
  let served = 0;
  for (let second = 0; second < SECONDS; second++) {
    let over = false;
    async function browse() {
      for (; !over; served += PAGES.length) await Promise.all(PAGES.map(site.open));
    }
    await Promise.all([answer(), browse(), sleep(1000).then(() => (over = true))]);
    samples.push(memoryOf(site.server));
  }
  const minuteFrom = (second: number) => percentile(samples.slice(second, second + 60), 50);
  return {
    soakPages: served,
    soakMemoryMb: Math.max(...samples),
    soakGrowthMb: minuteFrom(SECONDS - 60) - minuteFrom(SETTLED_AFTER),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { say } from "@/bin/system/launch-error.mjs";
import { answering } from "./answering";
import type { Bench, Figures } from "./harness/bench";
import { watchHeap } from "./harness/live-heap";
import { memoryOf } from "./harness/server";
import { percentile } from "./harness/timing";
import { openSite, PAGES } from "./site";

const SECONDS = 600;
/** Memory settles in the first minutes, as code is compiled and the heap finds its size. */
const SETTLED_AFTER = 120;

/** Ten minutes in which pages are asked for without a pause, and a question is answered every second. */
export async function soak(bench: Bench): Promise<Figures> {
  const heap = watchHeap(bench);
  const site = await openSite(bench, "usual", heap.env);
  const answer = await answering(site, SECONDS);
  const samples: number[] = [];
  const minuteFrom = (second: number) => percentile(samples.slice(second, second + 60), 50);
  const live: number[] = [];
  let served = 0;
  for (let second = 0; second < SECONDS; second++) {
    let over = false;
    async function browse() {
      for (; !over; served += PAGES.length) await Promise.all(PAGES.map(site.open));
    }
    await Promise.all([answer(), browse(), sleep(1000).then(() => (over = true))]);
    samples.push(memoryOf(site.server));
    if (second % 60 < 59) continue;
    live.push(heap.least());
    say(
      `Minute ${live.length}: ${minuteFrom(second - 59).toFixed(0)} MB resident, ${live.at(-1)?.toFixed(1)} MB live.`,
    );
  }
  return {
    soakPages: served,
    soakMemoryMb: Math.max(...samples),
    soakGrowthMb: minuteFrom(SECONDS - 60) - minuteFrom(SETTLED_AFTER),
    soakLiveMb: live.at(-1) ?? Number.NaN,
    soakLiveGrowthMb: (live.at(-1) ?? Number.NaN) - (live[SETTLED_AFTER / 60] ?? Number.NaN),
  };
}

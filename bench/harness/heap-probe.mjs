// Loaded into a server that is being measured. After each full collection, the web process notes what is left.
import { appendFileSync } from "node:fs";
import { constants, PerformanceObserver } from "node:perf_hooks";

const log = new URL(import.meta.url).searchParams.get("log");

if (log && process.argv[1]?.endsWith("web-server.mjs")) {
  new PerformanceObserver((list) => {
    if (!list.getEntries().some((entry) => entry.toJSON().detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) return;
    const { heapUsed, external } = process.memoryUsage();
    appendFileSync(log, `${heapUsed + external}\n`);
  }).observe({ entryTypes: ["gc"] });
}

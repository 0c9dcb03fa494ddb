import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageRoot } from "@/bin/system/folders.mjs";
import type { Bench } from "./bench";

/** Resident memory rises and falls with garbage. Only what outlives a full collection can tell of a leak. */
export function watchHeap(bench: Bench) {
  const log = join(bench.folder, "heap.log");
  writeFileSync(log, "");
  const probe = pathToFileURL(join(packageRoot, "bench/harness/heap-probe.mjs"));
  probe.searchParams.set("log", log);
  let read = 0;
  return {
    /** For the server that is to be watched. */
    env: { NODE_OPTIONS: `--import=${probe}` },
    /** The least that a full collection has left since the last call, in MB, with buffers. */
    least(): number {
      const sizes = readFileSync(log, "utf8").split("\n").slice(read, -1).map(Number);
      if (sizes.length === 0) throw new Error("The server reported no full collection.");
      read += sizes.length;
      return Math.min(...sizes) / 2 ** 20;
    },
  };
}

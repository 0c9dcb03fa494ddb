import { faults, faultsOnce } from "./faults/faults";
import type { Bench, Figures } from "./harness/bench";
import { imports } from "./import/imports";
import { load } from "./load/load";
import { pages } from "./pages";
import { readers } from "./readers";
import { soak } from "./soak";
import { start } from "./start";

interface Part {
  name: string;
  /** Throws if the product did something wrong. A missed target is a figure like any other. */
  run(bench: Bench): Promise<Figures>;
  /** Too long for a plain `npm run bench`. */
  onRequest?: true;
}

export const PARTS: Part[] = [
  // In the order in which they run.
  { name: "start", run: start },
  { name: "pages", run: pages },
  { name: "imports", run: imports },
  { name: "readers", run: readers },
  { name: "load", run: load, onRequest: true },
  { name: "faults", run: faults, onRequest: true },
  { name: "faults-short", run: faultsOnce, onRequest: true },
  { name: "soak", run: soak, onRequest: true },
];

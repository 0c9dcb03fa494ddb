import * as fc from "fast-check";
import { READERS, type Reader, tryReading } from "@/test/fuzz/readers";
import { grow } from "@/test/fuzz/shapes";
import type { Figures } from "./harness/bench";

const SHAPES = 100;
const TRIED_AT = 250_000;
const [SMALL, LARGE] = [200_000, 2_000_000];

function time(reader: Reader, text: string): number {
  const began = performance.now();
  tryReading(reader, text);
  return performance.now() - began;
}

const best = (reader: Reader, text: string) => Math.min(time(reader, text), time(reader, text));

/** For each reader, the worst growth in time when a hostile text grows tenfold: 10 is linear, and 100 quadratic. */
export async function readers(): Promise<Figures> {
  const figures: Figures = {};
  for (const reader of READERS) {
    const shapes = await fc.sample(reader.shapes, { seed: 8, numRuns: SHAPES });
    const tried = shapes.map((shape) => ({ shape, ms: time(reader, grow(shape, TRIED_AT)) }));
    // Growth that matters shows among the slowest, and those are timed with care.
    const slowest = tried.sort((one, other) => other.ms - one.ms).slice(0, 4);
    const times = slowest.map(({ shape }) => ({
      small: best(reader, grow(shape, SMALL)),
      large: best(reader, grow(shape, LARGE)),
    }));
    figures[`${reader.name}Growth`] = Math.max(...times.map(({ small, large }) => large / small));
    figures[`${reader.name}SlowestMs`] = Math.max(...times.map(({ large }) => large));
  }
  return figures;
}

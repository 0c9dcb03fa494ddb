import { percentile } from "./timing";

export const WARM_UP_ROUNDS = 20;

/**
 * Takes each measurement once in every round, so that the machine's noise falls on all of them alike. Each round has
 * its own order, so that none always runs in the wake of the same other. Gives the median and the p95 of each.
 */
export async function interleave<Name extends string>(rounds: number, measures: Record<Name, () => Promise<number>>) {
  const series = Object.entries<() => Promise<number>>(measures).map(([name, take]) => ({
    name,
    take,
    samples: [] as number[],
  }));
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    const shuffled = series.map((one) => ({ one, place: Math.random() })).sort((a, b) => a.place - b.place);
    for (const { one } of shuffled) {
      const sample = await one.take();
      if (round >= 0) one.samples.push(sample);
    }
  }
  const summaries = series.map(({ name, samples }) => [
    name,
    { p50: percentile(samples, 50), p95: percentile(samples, 95) },
  ]);
  return Object.fromEntries(summaries) as Record<Name, { p50: number; p95: number }>;
}

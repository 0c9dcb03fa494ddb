/** Milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** By nearest rank, so always a value that was seen. */
export function percentile(samples: readonly number[], percent: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
  if (value === undefined) throw new Error("There are no samples.");
  return value;
}

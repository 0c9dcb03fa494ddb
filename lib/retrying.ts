import { setTimeout as sleep } from "node:timers/promises";

interface Patience {
  /** Whether this error may pass. Any other is thrown at once. */
  when(error: unknown): boolean;
  tries: number;
  pauseMs: number;
}

/** Calls `work` until it succeeds, and throws its last error if the tries run out. */
export async function retrying<T>(
  work: (again: boolean) => Promise<T>,
  { when, tries, pauseMs }: Patience,
): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await work(tried > 1);
    } catch (error) {
      if (tried === tries || !when(error)) throw error;
      await sleep(pauseMs);
    }
  }
}

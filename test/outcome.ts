import type { Result } from "@/lib/domain/refusal";

/** "ok", or the refusal's code. */
export async function outcome(call: Promise<Result<unknown>>): Promise<string> {
  const result = await call;
  return result.ok ? "ok" : result.refusal.code;
}

/** How many of these simultaneous calls ended in each way. */
export async function tally(calls: Promise<Result<unknown>>[]): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const end of await Promise.all(calls.map(outcome))) counts[end] = (counts[end] ?? 0) + 1;
  return counts;
}

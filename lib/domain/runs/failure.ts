/** Why an attempt gave no output. Each code has a sentence in both languages that says what to do. */
export const FAILURE_CODES = [
  "model-setting",
  "model-gone",
  "key-unreadable",
  "seat-empty",
  "don-in-seat",
  "both-seats",
  "seat-unfit",
  "own-work",
  "key-missing",
  "key-refused",
  "model-unknown",
  "unreachable",
  "rate-limited",
  "overloaded",
  "stalled",
  "cut-off",
  "refused",
  "empty",
  "too-large",
  "provider-error",
  "repository-unavailable",
  "broke-rules",
  "overtaken",
  "overstepped",
  "interrupted",
  "internal",
] as const;
export type FailureCode = (typeof FAILURE_CODES)[number];

export interface Failure {
  code: FailureCode;
  /** The setting at fault or the provider's own words. It is shown, so it holds no key and none of the output. */
  detail: string | null;
  /** The wait that the provider asked for. */
  retryAfterSeconds?: number;
}

const PASSING: readonly FailureCode[] = [
  "unreachable",
  "rate-limited",
  "overloaded",
  "stalled",
  "empty",
  "interrupted",
];

/** Whether the same call may work a moment later. Any other failure ends the run at once. */
export function mayPass({ code }: Failure): boolean {
  return PASSING.includes(code);
}

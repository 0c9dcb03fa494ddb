const MINUTE = 60_000;

export const MOST_GUESSES = 10;
export const GUESS_WINDOW_MS = 15 * MINUTE;

/** How long an address must wait before its next guess at a password. Zero means that it may guess now. */
export function minutesToWait(guesses: readonly Date[], now: Date): number {
  const newestFirst = guesses.map((at) => at.getTime()).sort((a, b) => b - a);
  const blocking = newestFirst[MOST_GUESSES - 1];
  return blocking === undefined ? 0 : Math.max(0, Math.ceil((blocking + GUESS_WINDOW_MS - now.getTime()) / MINUTE));
}

const MINUTE = 60_000;

/** So many times in a window, which opens with the first. */
export interface Allowance {
  key: string;
  most: number;
  windowMs: number;
}

export const GUESS_WINDOW_MS = 15 * MINUTE;
export const MOST_GUESSES = 10;
export const MOST_GUESSES_AT_ACCOUNT = 200;
export const MOST_GUESSES_FROM_NETWORK = 500;
export const USUAL_MODEL_STARTS = 600;

/** Where a password comes from: a browser that has signed in to this account before, or else a network address. */
export type Source = { browser: string } | { network: string };

export const guessPrefix = (account: string) => `guess ${account} `;

/**
 * What a wrong password counts against. A stranger uses up their own allowance, and that of a known browser is out of
 * their reach, so that guessing does not lock the account's holder out.
 */
export function guessAllowances(account: string, source: Source): [Allowance, ...Allowance[]] {
  const allow = (key: string, most: number) => ({ key, most, windowMs: GUESS_WINDOW_MS });
  const prefix = guessPrefix(account);
  if ("browser" in source) return [allow(`${prefix}in ${source.browser}`, MOST_GUESSES)];
  return [
    allow(`${prefix}from ${source.network}`, MOST_GUESSES),
    allow(`${prefix}anywhere`, MOST_GUESSES_AT_ACCOUNT),
    allow(`guesses from ${source.network}`, MOST_GUESSES_FROM_NETWORK),
  ];
}

export const modelAllowance = (who: string, most: number): Allowance => ({
  key: `model ${who}`,
  most,
  windowMs: MINUTE,
});

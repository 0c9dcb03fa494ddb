export const LEAST_BUDGET = 1000;
export const MOST_BUDGET = 2_000_000_000;

/** A heist's tokens, input and output together, over every attempt however it ended. */
export interface Budget {
  limit: number;
  used: number;
  /** Part of `used` is worked out from the length of the text. */
  estimated: boolean;
  /** A run is waiting for a higher limit. */
  paused: boolean;
}

export const isSpent = ({ used, limit }: Pick<Budget, "used" | "limit">) => used >= limit;

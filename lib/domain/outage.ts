import type { Refusal } from "./refusal";

/** The code of the API's error, and the digest by which a page knows a failed render or action for the same thing. */
export const DATABASE_AWAY = "database-away";

/** Only adapters make this refusal. Inside, an outage stays an exception, so that no rule takes it for a verdict. */
export const OUTAGE: Refusal = { code: DATABASE_AWAY, values: { seconds: 2 } };

export const isMarkedOutage = (error: unknown) =>
  error instanceof Error && "digest" in error && error.digest === DATABASE_AWAY;

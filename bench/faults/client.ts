import { setTimeout as sleep } from "node:timers/promises";
import { DATABASE_AWAY } from "@/lib/domain/outage";
import { callApi } from "../crowd/api";
import type { Visitor } from "../harness/visitor";
import type { Journal } from "./journal";

export const PAUSE_MS = 300;

/** What the clients share. */
export interface Workplace {
  url: string;
  journal: Journal;
  /** Replies that no fault excuses. */
  wrong: string[];
  /** Requests that a fault broke, by what the client saw. */
  broken: { unanswered: number; unavailable: number };
  /** Once false, each client finishes what it has begun. */
  goesOn: boolean;
  /** Once true, each leaves at once. */
  givenUp: boolean;
}

/**
 * Calls the API as someone who expects trouble. Gives the body of a success, and else null: after a fault, or after
 * one of the refusals in `expected`, which come of repeating a write whose reply was lost.
 */
export function client(place: Workplace, { cookie }: Visitor) {
  return async <T>(path: string, body?: object, ...expected: string[]): Promise<T | null> => {
    if (place.givenUp) throw new Error("The run was given up.");
    const reply = await callApi<T>(place.url, cookie, path, body).catch((error: Error) => error);
    if (reply instanceof Error) {
      if (reply.name === "TimeoutError") place.wrong.push(`${path} hung`);
      place.broken.unanswered++;
    } else {
      const code = String(reply.body.error?.code);
      if (reply.status < 300) return reply.body;
      if (reply.status === 503 && code === DATABASE_AWAY && reply.retryAfter) place.broken.unavailable++;
      else if (!expected.includes(code)) place.wrong.push(`${path} gave ${reply.status} (${code})`);
    }
    await sleep(PAUSE_MS);
    return null;
  };
}

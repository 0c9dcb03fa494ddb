import { TZDate } from "@date-fns/tz";
import { z } from "zod";
import { DAY_MS } from "../days";
import { type FindingState, findingKey } from "../findings/finding";
import { optional } from "../findings/finding-input";
import { refuse } from "../refusal";
import { MOST_DAYS } from "./policy";
import type { ExpiryRange } from "./tolerance";

const USUAL_DAYS = 90;

export const ExpiresOn = optional(z.iso.date());

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const earlierDay = (one: string, other: string) => (one.localeCompare(other) < 0 ? one : other);

export function dayIn(timeZone: string, moment: Date): string {
  return new TZDate(moment, timeZone).toISOString().slice(0, 10);
}

export function expiryRange(timeZone: string, now: Date, longestDays = MOST_DAYS): ExpiryRange {
  const today = dayIn(timeZone, now);
  const usual = addDays(today, Math.min(USUAL_DAYS, longestDays));
  return { earliest: today, usual, latest: addDays(today, longestDays), timeZone };
}

/** The first moment of the next day. Searched for, because a change of clocks can skip or repeat midnight. */
export function endOfDay(timeZone: string, day: string): Date {
  let within = Date.parse(day) - DAY_MS;
  let after = Date.parse(day) + 2 * DAY_MS;
  while (after - within > 1) {
    const middle = Math.floor((within + after) / 2);
    if (dayIn(timeZone, new Date(middle)) > day) after = middle;
    else within = middle;
  }
  return new Date(after);
}

export const startOfDay = (timeZone: string, day: string) => endOfDay(timeZone, addDays(day, -1));

/** The Monday and the Sunday of the week before this day's. */
export function weekBefore(day: string) {
  const sunday = addDays(day, -(new Date(day).getUTCDay() || 7));
  return { from: addDays(sunday, -6), to: sunday };
}

/** The last day of a tolerance and the moment when it ends. Without a day, the usual one. */
export function checkExpiry(
  day: string | null,
  timeZone: string,
  now: Date,
  { number, longestDays }: Pick<FindingState, "number" | "longestDays">,
) {
  const { earliest, usual, latest } = expiryRange(timeZone, now, longestDays);
  const expiresOn = day ?? usual;
  const values = { field: "expiresOn", actual: expiresOn };
  if (expiresOn < earliest) refuse("expiry-past", { ...values, limit: earliest, timeZone });
  if (expiresOn > latest)
    refuse("expiry-too-far", { ...values, limit: latest, days: longestDays, finding: findingKey(number) });
  return { expiresOn, expiresAt: endOfDay(timeZone, expiresOn) };
}

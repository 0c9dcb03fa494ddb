import { TZDate } from "@date-fns/tz";
import { z } from "zod";
import { optional } from "../findings/finding-input";
import { refuse } from "../refusal";
import type { ExpiryRange } from "./tolerance";

const USUAL_DAYS = 90;
const MOST_DAYS = 366;
const DAY = 24 * 60 * 60 * 1000;

export const ExpiresOn = optional(z.iso.date());

const addDays = (day: string, days: number) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export function dayIn(timeZone: string, moment: Date): string {
  return new TZDate(moment, timeZone).toISOString().slice(0, 10);
}

export function expiryRange(timeZone: string, now: Date): ExpiryRange {
  const today = dayIn(timeZone, now);
  return { earliest: today, usual: addDays(today, USUAL_DAYS), latest: addDays(today, MOST_DAYS), timeZone };
}

/** The first moment of the next day. Searched for, because a change of clocks can skip or repeat midnight. */
export function endOfDay(timeZone: string, day: string): Date {
  let within = Date.parse(day) - DAY;
  let after = Date.parse(day) + 2 * DAY;
  while (after - within > 1) {
    const middle = Math.floor((within + after) / 2);
    if (dayIn(timeZone, new Date(middle)) > day) after = middle;
    else within = middle;
  }
  return new Date(after);
}

/** The last day of a tolerance and the moment when it ends. Without a day, the usual one. */
export function checkExpiry(day: string | null, timeZone: string, now: Date) {
  const { earliest, usual, latest } = expiryRange(timeZone, now);
  const expiresOn = day ?? usual;
  const values = { field: "expiresOn", actual: expiresOn };
  if (expiresOn < earliest) refuse("expiry-past", { ...values, limit: earliest, timeZone });
  if (expiresOn > latest) refuse("expiry-too-far", { ...values, limit: latest, days: MOST_DAYS });
  return { expiresOn, expiresAt: endOfDay(timeZone, expiresOn) };
}

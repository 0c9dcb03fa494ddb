import { line, refusing } from "../input";

function isTimeZone(name: string): boolean {
  try {
    // An offset such as +09:00 is left out: it knows no summer time, and Postgres reads its sign the other way round.
    return /^[A-Za-z]/.test(new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const TimeZone = line(64).superRefine(
  refusing((name) => (isTimeZone(name) ? null : ["not-a-time-zone", { actual: name }])),
);

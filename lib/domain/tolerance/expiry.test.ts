import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkExpiry, dayIn, endOfDay, expiryRange, weekBefore } from "./expiry";
import { MOST_DAYS } from "./policy";

const FINDING = { number: 1, longestDays: MOST_DAYS };

test.each([
  ["UTC", "2027-03-31", "2027-04-01T00:00:00.000Z"],
  ["Asia/Tokyo", "2027-03-31", "2027-03-31T15:00:00.000Z"],
  ["Pacific/Kiritimati", "2027-12-31", "2027-12-31T10:00:00.000Z"],
  ["Pacific/Pago_Pago", "2028-02-28", "2028-02-29T11:00:00.000Z"],
  // A day of 23 hours, a midnight that is skipped, and a last hour that comes twice.
  ["America/New_York", "2027-03-14", "2027-03-15T04:00:00.000Z"],
  ["America/Santiago", "2024-09-07", "2024-09-08T04:00:00.000Z"],
  ["America/Santiago", "2024-04-06", "2024-04-07T04:00:00.000Z"],
])("in %s, %s ends at %s", (zone, day, end) => {
  expect(endOfDay(zone, day).toISOString()).toBe(end);
});

test("days are counted from today in the project's zone", () => {
  const now = new Date("2027-01-01T16:00:00Z");
  expect(expiryRange("UTC", now)).toMatchObject({ earliest: "2027-01-01", usual: "2027-04-01", latest: "2028-01-02" });
  expect(expiryRange("Asia/Tokyo", now)).toMatchObject({ earliest: "2027-01-02", usual: "2027-04-02" });
  expect(checkExpiry(null, "UTC", now, FINDING).expiresOn).toBe("2027-04-01");
  expect(() => checkExpiry("2027-01-01", "Asia/Tokyo", now, FINDING)).toThrow("expiry-past");
  expect(() => checkExpiry("2028-01-03", "UTC", now, FINDING)).toThrow("expiry-too-far");
});

test("in any zone, every allowed day ends on its last moment and within the database's limit", async () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
  const moments = fc.date({ min: new Date("2025-01-01"), max: new Date("2035-01-01"), noInvalidDate: true });
  const days = fc.constantFrom("earliest", "usual", "latest");
  const holds = fc.property(zones, moments, days, (zone, now, which) => {
    const { expiresOn, expiresAt } = checkExpiry(expiryRange(zone, now)[which], zone, now, FINDING);
    const calendar = new Intl.DateTimeFormat("sv", { timeZone: zone });
    expect(dayIn(zone, now)).toBe(calendar.format(now));
    expect(calendar.format(expiresAt.getTime() - 1)).toBe(expiresOn);
    expect(calendar.format(expiresAt) > expiresOn).toBe(true);
    expect(expiresAt.getTime()).toBeGreaterThan(now.getTime());
    expect(expiresAt.getTime() - now.getTime()).toBeLessThanOrEqual((367 * 24 + 2) * 3_600_000);
  });
  await fc.assert(holds, { seed: 63, numRuns: 500 });
});

test.each(["2027-01-04", "2027-01-07", "2027-01-10"])("the week before %s runs from Monday to Sunday", (day) => {
  expect(weekBefore(day)).toEqual({ from: "2026-12-28", to: "2027-01-03" });
});

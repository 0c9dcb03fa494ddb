import { expect, test } from "vitest";
import { countReturns } from "./returns";

const at = (minute) => new Date(minute * 60_000);
const changes = [10, 20, 30].map((minute, index) => ({ number: index + 1, at: at(minute), reopened: false }));
const count = (gate, facts) =>
  countReturns(gate, { changes, setbacks: [11, 21, 31].map(at), passes: [], leaveAfter: 0, ...facts });

test("a change counts once however many findings it draws, and not for those filed before it", () => {
  expect(count(6, {})).toBe(3);
  expect(count(6, { setbacks: [5, 11, 12, 13].map(at) })).toBe(1);
  expect(count(6, { setbacks: [], changes: [{ ...changes[0], reopened: true }] })).toBe(1);
});

test("a person's word or getting past the gate starts afresh, but an audit with findings does not", () => {
  expect(count(6, { leaveAfter: 2 })).toBe(1);
  expect(count(6, { passes: [{ gate: 6, at: at(25) }] })).toBe(1);
  expect(count(6, { passes: [{ gate: 5, at: at(25) }] })).toBe(3);
  expect(count(8, { passes: [{ gate: 8, at: at(25) }] })).toBe(3);
  expect(count(8, { passes: [{ gate: 9, at: at(25) }] })).toBe(1);
});

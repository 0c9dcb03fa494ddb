import { expect, test } from "vitest";
import { z } from "zod";
import { line, maybe, OptionalProse, orElse, Prose, parseInput } from "./input";

test.each(["\u200b", " \u200d\n\u2060 ", "\u3164\u00ad", "\u2800"])("text that shows nothing is blank: %j", (text) => {
  expect(() => parseInput(Prose, text)).toThrow("required");
  expect(() => parseInput(line(10), text)).toThrow("required");
  expect(parseInput(OptionalProse, text)).toBeNull();
});

test("invisible characters among visible ones are kept", () => {
  expect(parseInput(Prose, "👩\u200d🔧")).toBe("👩\u200d🔧");
});

test("null counts as left out, and false does not", () => {
  const Input = z.object({ name: maybe(line(10)), on: orElse(z.boolean(), true) });
  for (const given of [{}, { name: null, on: null }]) expect(parseInput(Input, given)).toEqual({ on: true });
  expect(parseInput(Input, { on: false })).toEqual({ on: false });
});

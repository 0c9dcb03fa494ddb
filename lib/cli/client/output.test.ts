import * as fc from "fast-check";
import stringWidth from "string-width";
import { afterEach, expect, test, vi } from "vitest";
import { annotation } from "./annotate";
import { clip, print, printJson, withProgress } from "./output";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const PIECES = [..."\x1b\x07\x08\x7f\x85\x9b\n\r\t\u2028\u202e\u3000 :#[%,a漢", "::", "##[", "##vso["];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(""));
const CODES = /[\p{Cc}\u2028\u202e]|##\w*\[/u;

test("no text becomes a control code, a second line or a runner's command, and JSON keeps it exactly", async () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const written = () => write.mock.lastCall[0].slice(0, -1);
  const property = fc.property(hostile, hostile, (one, other) => {
    print(one, other);
    expect(written()).not.toMatch(CODES);
    expect(written()).not.toMatch(/^\s*::/);
    printJson({ one });
    expect(written()).not.toMatch(CODES);
    expect(JSON.parse(written())).toEqual({ one });
    const line = annotation(one, { title: `F-1${other}`, file: `a${one}`, line: 3 }).slice(0, -1);
    expect(line).not.toMatch(CODES);
    expect(line).toMatch(/^::error title=[^:,]*,file=[^:,]*,line=3::/);
  });
  await fc.assert(property, { seed: 7, numRuns: 1000 });
});

test("a title is cut by columns, between characters", () => {
  expect(clip("注文を取り消す", 14)).toBe("注文を取り消す");
  expect(clip("注文を取り消す", 8)).toBe("注文を…");
  expect(stringWidth(clip("👨‍👩‍👧".repeat(9), 6))).toBe(5);
});

test("only slow work shows progress", async () => {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await withProgress("Quick", Promise.resolve());
  const slow = withProgress("Slow", new Promise((done) => setTimeout(done, 15_000)));
  await vi.advanceTimersByTimeAsync(60_000);
  await slow;
  expect(write.mock.calls.flat()).toEqual([expect.stringContaining("Slow…"), expect.stringContaining("Slow… 10 s")]);
});

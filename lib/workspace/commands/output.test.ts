import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NO_CONFIG } from "@/lib/domain/commands/config";
import { maskFor } from "@/lib/domain/commands/mask";
import { captureOutput, KEPT_CHARACTERS } from "./output";

const SECRET = "kettle & tea";
const mask = maskFor({ ...NO_CONFIG, secrets: [{ name: "WORD", value: SECRET }] });

function capture(text: string, size: number) {
  let streamed = "";
  const output = captureOutput(mask, (lines) => {
    streamed += lines;
  });
  for (let at = 0; at < text.length; at += size) output.add(text.slice(at, at + size));
  output.finish();
  return { ...output.soFar(), streamed };
}

test("a secret is masked however the output is split or spelt", async () => {
  const key = ["-----BEGIN PRIVATE KEY-----", "abc", "-----END PRIVATE KEY-----"].join("\n");
  const text = `a ${SECRET}\n\x1b[31m?w=${encodeURIComponent(SECRET)}\x1b[0m\0\n${key}\n${btoa(SECRET)}\n`;
  const masked = "a [masked]\n?w=[masked]\n[masked]\n[masked]\n";
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 150 }), (size) => {
      expect(capture(text, size)).toEqual({ output: masked, streamed: masked, cut: false });
    }),
    { seed: 7 },
  );
});

test("a flood keeps its beginning and its end, and no piece of a secret at the cut", () => {
  const { output, streamed, cut } = capture(`first\n${`${SECRET}\n`.repeat(50_000)}last\n`, 7001);
  expect(cut).toBe(true);
  expect(streamed).toBe(output);
  expect(output.length).toBeLessThan(KEPT_CHARACTERS.first + KEPT_CHARACTERS.last);
  expect([...new Set(output.split("\n"))]).toEqual(["first", "[masked]", "[…]", "last", ""]);
});

test("one endless line is capped too", () => {
  const { output } = capture("ab ".repeat(200_000), 60_000);
  expect(output.length).toBeLessThan(KEPT_CHARACTERS.first + KEPT_CHARACTERS.last + 10);
  expect(output).toMatch(/ab $/);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { resultOf } from "@/lib/domain/refusal";
import { sarif } from "@/test/sarif";
import { decodeText } from "../decode-text";
import { readSarif } from "./read-sarif";

const read = (run: object, roots?: string[]) => readSarif(JSON.stringify(sarif([], run)), roots);
const located = (artifactLocation: object) => ({ locations: [{ physicalLocation: { artifactLocation } }] });

test("finds a rule by index, by id with a suffix, and in an extension", () => {
  const rule = (id: string, level: string) => ({ id, defaultConfiguration: { level } });
  const { problems } = read({
    tool: {
      driver: { rules: [rule("A", "note")] },
      extensions: [
        { name: "pack", rules: [{ ...rule("B", "error"), messageStrings: { m: { text: "{0} in {{{1}}}" } } }] },
      ],
    },
    results: [
      { ruleIndex: 0 },
      { ruleId: "A/strict" },
      { rule: { index: 0, toolComponent: { index: 0 } }, message: { id: "m", arguments: ["x", "y"] } },
      { rule: { id: "B", toolComponent: { name: "pack" } } },
      {},
    ],
  });
  expect(problems.map(({ rule, level, title }) => [rule, level, title])).toEqual([
    ["A", "note", "A"],
    ["A/strict", "note", "A/strict"],
    ["B", "error", "x in {y}"],
    ["B", "error", "B"],
    [null, "warning", "SARIF"],
  ]);
});

test("the level is the result's, then its kind's, then the override's, then the rule's", () => {
  const { problems, results } = read({
    tool: { driver: { rules: [{ id: "A", defaultConfiguration: { level: "note" } }] } },
    invocations: [{ ruleConfigurationOverrides: [{ descriptor: { index: 0 }, configuration: { level: "error" } }] }],
    results: [
      { level: "warning" },
      { kind: "open" },
      { kind: "review" },
      {},
      { kind: "pass" },
      { baselineState: "absent" },
    ].map((result) => ({ ruleId: "A", ...result })),
  });
  expect(results).toBe(6);
  expect(problems.map(({ level, severity }) => `${level} ${severity}`)).toEqual([
    "warning medium",
    "none info",
    "none info",
    "error high",
  ]);
});

test.each([
  [9, "critical"],
  ["7.0", "high"],
  ["4", "medium"],
  [0.1, "low"],
  ["Critical", "critical"],
  ["moderate", "medium"],
  [0, "high"],
  ["constructor", "high"],
])("security-severity %s on an error is %s", (given, severity) => {
  const tool = { driver: { rules: [{ id: "A", properties: { "security-severity": given } }] } };
  expect(read({ tool, results: [{ ruleId: "A", level: "error" }] }).problems[0].severity).toBe(severity);
});

test.each([
  [{ index: 0 }, "src/listed.ts"],
  [{ uri: "a.ts", uriBaseId: "SRC" }, "src/a.ts"],
  [{ uri: "file:///c:/repo/src/a.ts" }, "src/a.ts"],
  [{ uri: "C:\\repo\\src\\a.ts" }, "src/a.ts"],
  [{ uri: "./%E6%97%A5%2520/100%.ts" }, "日%20/100%.ts"],
  [{ uri: "file:///home/runner/work/app/app/src/a.ts" }, "src/a.ts"],
  [{ uri: "file:///srv/given/src/a.ts" }, "src/a.ts"],
  [{ uri: "file:///elsewhere/a.ts" }, "elsewhere/a.ts"],
  [{ uri: "a.ts", uriBaseId: "LOOP" }, "a.ts"],
  [{ index: 7 }, null],
])("the location %j is %s", (location, path) => {
  const run = {
    originalUriBaseIds: {
      ROOT: { uri: "file:///C:/repo/" },
      SRC: { uri: "src/", uriBaseId: "ROOT" },
      LOOP: { uriBaseId: "LOOP" },
    },
    artifacts: [{ location: { uri: "listed.ts", uriBaseId: "SRC" } }],
    results: [located(location)],
  };
  expect(read(run, ["/srv/given"]).problems[0].path).toBe(path);
});

test.each([
  [{}, true],
  [{ results: null }, false],
  [{ results: undefined }, false],
  [{ results: [null] }, false],
  [{ invocations: [{ executionSuccessful: false }] }, false],
  [{ invocations: [{ toolConfigurationNotifications: [{ level: "error" }] }] }, false],
  [{ invocations: [{ toolExecutionNotifications: [{ level: "warning" }] }] }, true],
])("a run with %j is complete: %s", (run, complete) => {
  expect(read(run).complete).toBe(complete);
});

test("a file with no runs is incomplete", () => {
  expect([[], null].map((runs) => readSarif(JSON.stringify({ version: "2.1.0", runs })).complete)).toEqual([
    false,
    false,
  ]);
});

test.each(["utf8", "utf16le"])("reads %s with a BOM", (encoding) => {
  const { text } = decodeText(Buffer.from(`\ufeff${JSON.stringify(sarif([{ message: "危険" }]))}`, encoding));
  expect(readSarif(text).problems[0].title).toBe("危険");
});

test.each([
  ["report-not-json", '{"runs": ['],
  ["not-sarif", '[{"filePath": "a.js"}]'],
  ["sarif-version", '{"version": "1.0.0", "runs": []}'],
  ["report-too-deep", "[".repeat(201)],
  ["too-many-results", JSON.stringify({ runs: [{ results: Array(100_001).fill({}) }] })],
])("refuses with %s", async (code, text) => {
  expect((await resultOf(async () => readSarif(text))).refusal.code).toBe(code);
});

test.each([
  { code: 'const password = "plum-cake";' },
  { code: "DB_TOKEN=plum-cake9" },
  { message: "Connects to postgres://app:plum-cake@db/app" },
  { rule: "generic-api-key", code: "plum-cake", message: "Found plum-cake in a file" },
  { rule: "B105", message: "Possible hardcoded value: 'plum-cake'" },
])("masks the secret in %j", (shown) => {
  const [{ title, message, snippet }] = readSarif(JSON.stringify(sarif([shown]))).problems;
  expect(title + message + snippet).not.toContain("plum-cake");
  expect(message + snippet).toContain("[masked]");
});

test("any value in any of a result's fields is survived", async () => {
  const names = ["ruleId", "ruleIndex", "rule", "level", "message", "locations", "suppressions", "properties"];
  await fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), fc.jsonValue()), fc.jsonValue(), (result, tool) => {
      expect(read({ tool, results: [result] }).problems[0].title).not.toBe("");
    }),
    { seed: 8 },
  );
});

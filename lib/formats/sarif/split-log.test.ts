import * as fc from "fast-check";
import { expect, test } from "vitest";
import { refusalIn } from "@/lib/domain/refusal";
import { atOnce } from "@/lib/domain/steps";
import { parseJson, splitLog } from "./split-log";

/** The log put together again, or the refusal's code. */
function rejoined(json) {
  try {
    const { rest, lists } = atOnce(splitLog(json));
    const log = parseJson(rest);
    const parsed = lists.map((pieces) => pieces.flatMap((piece) => parseJson(`[${piece}]`)));
    for (const run of Array.isArray(log?.runs) ? log.runs : []) {
      if (Array.isArray(run?.results)) run.results = parsed[run.results[0]];
    }
    return log;
  } catch (error) {
    return refusalIn(error).code;
  }
}

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return "report-not-json";
  }
}

const awkward = fc.constantFrom("results", "runs", "\\", '"', '\\"],[{', { results: [1] }, { runs: [{ results: [] }] });
const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), awkward);
const results = fc.oneof(fc.array(value, { maxLength: 120, size: "max" }), value);
const log = fc.record({
  before: value,
  runs: fc.array(fc.record({ tool: value, results, after: value })),
  last: value,
});

test("the pieces hold what parsing the whole would give", async () => {
  await fc.assert(
    fc.property(log, fc.constantFrom(0, 2), (one, indent) => {
      const json = JSON.stringify(one, null, indent);
      expect(rejoined(json)).toEqual(JSON.parse(json));
      expect(atOnce(splitLog(json)).results).toBe(
        one.runs.flatMap((run) => (Array.isArray(run.results) ? run.results : [])).length,
      );
    }),
    { seed: 8, numRuns: 50 },
  );
});

test("a log with one character added, lost or changed is refused exactly when it is no longer JSON", () => {
  const json = JSON.stringify({ runs: [{ results: Array(101).fill(1) }, { results: [{ a: '"' }] }, { results: [] }] });
  for (let at = 0; at <= json.length; at++) {
    for (const put of ["", ",", "]", "[", "}", '"', "\\"]) {
      for (const changed of [0, 1].map((lost) => json.slice(0, at) + put + json.slice(at + lost))) {
        expect(rejoined(changed), changed).toEqual(parsed(changed));
      }
    }
  }
});

test("a name written with escapes counts towards the limit too", () => {
  expect(rejoined(`{"r\\u0075ns":[{"res\\u0075lts":[${"0,".repeat(100_000)}0]}]}`)).toBe("too-many-results");
});

test("exactly 100,000 results are taken whole", () => {
  expect(rejoined(`{"runs":[{"results":[${"0,".repeat(99_999)}0]}]}`).runs[0].results).toHaveLength(100_000);
});

test("millions of empty values outside the results are refused before they are built", () => {
  expect(rejoined(`{"runs":[{"artifacts":[${"{},".repeat(4_000_000)}{}]}]}`)).toBe("report-too-dense");
});

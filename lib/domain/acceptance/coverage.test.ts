import { expect, test } from "vitest";
import { uncoveredBy } from "./coverage";

test.each([
  [["api/c1"], []],
  [["api/c1", "cart/c1"], [{ kind: "flow", subject: "S1" }]],
])("the end-to-end command stands in for the browser only if nothing covered has a screen: %j", (covers, gaps) => {
  const run = {
    features: [
      { slug: "api", side: "backend", criteria: ["It sums"], declares: [] },
      { slug: "cart", side: "frontend", criteria: ["It shows the sum"], declares: [] },
    ],
    plan: { review: "here", "end-to-end": "here" },
    surface: { roles: [], dependencies: [] },
    steps: [{ name: "scenarios", result: { scenarios: [{ covers }] } }],
  };
  const demands = { items: [{ id: "S1", kind: "scenario", feature: "api" }] };
  const done = { coverage: { signedIn: [], seenDown: [], notRestarted: [], flows: {} }, readCode: false };
  expect(uncoveredBy(run, "review", demands, { answers: [{ id: "S1", result: "pass" }] }, done)).toEqual(gaps);
});

const COVERED = { signedIn: ["buyer"], seenDown: ["api"], notRestarted: [], pages: [{ path: "/" }], flows: {} };

test.each([
  ["review", {}, []],
  ["review", { signedIn: [] }, ["role buyer"]],
  ["review", { seenDown: [] }, ["outage api"]],
  ["review", { notRestarted: ["api"] }, ["still-down api"]],
  ["ux", {}, []],
  ["ux", { notRestarted: ["api"] }, ["still-down api"]],
  ["ux", { pages: [] }, ["unread ux"]],
])("a live %s with %j leaves the gaps %j", (step, change, gaps) => {
  const run = { features: [], plan: {}, surface: { roles: ["buyer"], dependencies: ["api"] }, steps: [] };
  const done = { coverage: { ...COVERED, ...change }, readCode: true };
  const found = uncoveredBy(run, step, { items: [] }, { answers: [] }, done);
  expect(found.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual(gaps);
});

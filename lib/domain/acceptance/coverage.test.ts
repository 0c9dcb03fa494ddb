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

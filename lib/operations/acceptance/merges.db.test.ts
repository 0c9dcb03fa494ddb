import { expect, test, vi } from "vitest";
import { reviewerBrief } from "@/lib/agents/acceptance/reviewer-brief";
import { db } from "@/lib/db/client";
import { loadAcceptance } from "@/lib/db/load-acceptance";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { outcome } from "@/test/outcome";

vi.setConfig({ testTimeout: 180_000 });

const BY_HAND = { environment: "attested", suites: "attested" };
const UNMERGED = [{ feature: "sum", repository: "calc" }];
const WORK = { "sum.js": "export const sum = (a, b) => a + b;\n", "index.js": "start();\nsum();\n" };

/** `sum` is ready for gate 18 on its own branch, and `main` is checked out. */
async function onBranch() {
  const s = await makeAcceptanceScene();
  const repository = await attach(s, "calc", { "index.js": "start();\n" });
  const main = repository.git("branch", "--show-current").toString().trim();
  repository.git("switch", "-c", "sum");
  repository.commit(WORK);
  repository.git("switch", main);
  await s.build("sum", { side: "tool", branch: "sum" });
  return { ...s, ...repository, main, swept: async () => s.finish(await s.sweep(BY_HAND)) };
}

test("a feature that was never merged holds the closing, until a sweep finds its squash under later work", async () => {
  const s = await onBranch();
  await s.accept("sum", { modes: BY_HAND });
  s.commit({ "index.js": "log();\nstart();\n" });
  const run = await s.swept();
  expect([run.verdict, run.unmerged]).toEqual(["passed", UNMERGED]);
  const demands = { guidance: "", items: [], targets: [] };
  const brief = await reviewerBrief(await loadAcceptance(db(), run.id), "review", demands, {});
  expect(brief).toContainEqual(expect.objectContaining({ name: "unmerged", data: UNMERGED }));
  expect(await s.closing()).toMatchObject({ missing: ["merged"], closing: { unmerged: UNMERGED } });
  expect((await s.close()).refusal).toMatchObject({ code: "heist-not-done", values: { merged: "true" } });

  s.git("merge", "--squash", "sum");
  s.commit({ "NEWS.md": "Sums" });
  s.git("branch", "-D", "sum");
  s.commit({ "sum.js": "export const total = add;\n", "index.js": "start();\n" });
  expect((await s.swept()).unmerged).toEqual([]);
  expect(await outcome(s.close())).toBe("ok");
});

test("a rebase counts as merged, but not for work that is accepted after the sweep", async () => {
  const s = await onBranch();
  s.commit({ "NEWS.md": "Sums" });
  s.git("cherry-pick", "sum");
  expect((await s.swept()).unmerged).toEqual([]);
  s.git("switch", "sum");
  s.commit({ "sum.js": "export const sum = (...all) => all.reduce(add);\n" });
  s.git("switch", s.main);
  await s.accept("sum", { modes: BY_HAND });
  expect(await s.closing()).toMatchObject({ missing: ["sweep"], closing: { sweep: { state: "new-work" } } });
});

test("work that reached the default branch rewritten is cleared by accepting it there", async () => {
  const s = await onBranch();
  await s.accept("sum", { modes: BY_HAND });
  s.commit({ "add.js": "export function add(x, y) {}\n" });
  s.git("branch", "-D", "sum");
  expect((await s.swept()).unmerged).toEqual(UNMERGED);
  await s.file({ feature: "sum", gate: 18 });
  await s.mend({ key: "F-1", returnTo: { feature: "sum" } });
  await s.accept("sum", { modes: BY_HAND });
  await s.swept();
  expect(await outcome(s.close())).toBe("ok");
});

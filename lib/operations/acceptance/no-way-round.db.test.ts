import { expect, test, vi } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { outcome } from "@/test/outcome";
import { setRunConfig } from "../commands/run-config";
import { cancelAcceptance } from "./cancel-acceptance";
import { reportTests } from "./report-tests";
import { startSweep } from "./start-acceptance";

vi.setConfig({ testTimeout: 180_000 });

const BY_HAND = { environment: "attested", suites: "attested" };
const suite = (test, more = {}) => ({ repository: "api", test, junit: "junit.xml", ...more });
const GREEN = `echo '<testsuite><testcase name="adds"/></testsuite>' > junit.xml`;
const junit = (cases) => new TextEncoder().encode(`<testsuite>${cases.join("")}</testsuite>`);
const passes = (name) => `<testcase name="${name}"/>`;

async function withApi() {
  const s = await makeAcceptanceScene();
  const api = await attach(s, "api", { "a.js": "1", "src/a.test.js": "1" });
  return {
    ...s,
    api,
    configure: async (config) =>
      unwrap(await setRunConfig(s.admin, { project: s.project, allowUnsandboxed: true, ...config })),
    report: (acceptanceId, step, cases, more = {}) =>
      reportTests(s.tokens.ci, { acceptanceId, step, commit: api.head(), exitCode: 0, report: junit(cases), ...more }),
    /** Whether a sweep may start with this step reported, and attested. */
    async allowed(step) {
      const outcomes = [];
      for (const mode of ["reported", "attested"]) {
        const started = await startSweep(s.owner, { ...s.address, modes: { [step]: mode } });
        if (started.ok) unwrap(await cancelAcceptance(s.owner, { acceptanceId: started.value.id }));
        else expect(started.refusal.code).toBe("no-way-round");
        outcomes.push(started.ok);
      }
      return outcomes;
    },
  };
}

test("an environment that went wrong here must pass here, unless its commands are removed", async () => {
  const s = await withApi();
  const health = (check) =>
    s.configure({ environment: { waitSeconds: 1, health: [{ name: "db", check }], endToEnd: { command: "true" } } });
  await health("false");
  expect((await s.work(await s.sweep())).verdict).toBe("lacked-environment");
  expect(await s.allowed("environment")).toEqual([false, false]);

  await s.configure({});
  expect(await s.allowed("environment")).toEqual([true, true]);
  await s.work(await s.sweep());
  await health("true");
  expect(await s.allowed("environment")).toEqual([false, false]);
  expect((await s.finish(await s.sweep({ suites: "attested" }))).steps[0].status).toBe("passed");
  expect(await s.allowed("environment")).toEqual([true, true]);
});

test("a suite that was red at gate 18 binds a sweep of the same commits", async () => {
  const s = await withApi();
  await s.build("sum", { side: "tool" });
  await s.configure({ suites: [suite(`${GREEN}; exit 1`)] });
  expect((await s.accept("sum")).verdict).toBe("failed");
  expect(await s.allowed("suites")).toEqual([false, false]);
  await s.configure({});
  expect(await s.allowed("suites")).toEqual([true, false]);
  await s.configure({ suites: [suite(GREEN)] });
  await s.finish(await s.sweep({ environment: "attested" }));
  expect(await s.allowed("suites")).toEqual([true, true]);
});

test("an environment that was red in a report can be reported again, but not attested", async () => {
  const s = await withApi();
  const id = await s.sweep({ environment: "reported" });
  unwrap(await s.report(id, "environment", ['<testcase name="[UP]"><failure/></testcase>']));
  expect((await s.work(id)).verdict).toBe("lacked-environment");
  expect(await s.allowed("environment")).toEqual([true, false]);
});

test("a report about the whole product takes every commit, and answers only the items that its tests name", async () => {
  const s = await withApi();
  const web = await attach(s, "web", { "w.js": "2" });
  await s.build("sum", { side: "tool" });
  const all = { commit: `${web.head()},${s.api.head()}` };
  const id = await s.sweep({ ...BY_HAND, environment: "reported", review: "reported" });
  expect(await outcome(s.report(id, "environment", [passes("[UP]")], { repository: "api" }))).toBe("other-commit");
  expect(unwrap(await s.report(id, "environment", [passes("starts [UP]")], all)).gaps).toEqual([]);
  unwrap(await s.handIn(id));
  unwrap(await s.handIn(id));

  const [first, ...rest] = (await s.read(id)).awaited.items.map((item) => item.id);
  const cases = [passes("adds"), passes(`sums [${first}]`), '<testcase name="[SIGN-IN]"><skipped/></testcase>'];
  unwrap(await s.report(id, "review", cases, all));
  const run = await s.work(id);
  expect(run.verdict).toBe("incomplete");
  expect(run.steps[3].result).toMatchObject({
    answers: [{ id: "S1", result: "pass", evidence: "sums [S1]" }],
    gaps: rest.map((subject) => ({ kind: "missing", subject })),
  });
});

test("tests that lie in the wrong place fail step 2, whether it is attested or reported", async () => {
  const s = await withApi();
  await s.configure({ suites: [suite(GREEN, { testPaths: ["/test/"] })] });
  const misplaced = [{ fault: "tests-misplaced", misplaced: ["src/a.test.js"] }];
  expect((await s.finish(await s.sweep(BY_HAND))).steps[1]).toMatchObject({
    status: "failed",
    result: { suites: misplaced },
  });
  const id = await s.sweep({ ...BY_HAND, suites: "reported" });
  unwrap(await s.handIn(id));
  unwrap(await s.report(id, "suites", [passes("adds")]));
  expect((await s.work(id)).steps[1]).toMatchObject({ status: "failed", result: { reports: misplaced } });
});

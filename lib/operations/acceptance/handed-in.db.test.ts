import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene, statesOf } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { outcome, tally } from "@/test/outcome";
import { openAudit } from "../audit/open-audit";
import { readAudit } from "../audit/read-audit";
import { recordAudit } from "../audit/record-audit";
import { viewGates } from "../gates/view-gates";
import { readHeist } from "../heists/read-heist";
import { listWaiting } from "../home/list-waiting";
import { setSkill } from "../skills/skill";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { cancelAcceptance } from "./cancel-acceptance";
import { handInStep } from "./hand-in-step";
import { reportTests } from "./report-tests";
import { startAcceptance, startSweep } from "./start-acceptance";

// Each verdict fetches, so the tests that have a repository take long on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const TOOL = { side: "tool" };
const BY_HAND = { environment: "attested", suites: "attested" };
const DEFECT = { title: "The total is wrong", severity: "low", evidence: "2 and 2 gave 5.", feature: "sum", gate: 6 };
const found = (id, more = {}) => ({ [id]: { result: "findings", findings: [{ ...DEFECT, ...more }] } });

async function built(options) {
  const s = await makeAcceptanceScene(options);
  await s.build("sum", TOOL);
  return s;
}

test("a heist with no repository closes on attested steps, and says what is missing until then", async () => {
  const s = await built();
  const phases = async () =>
    unwrap(await readHeist(s.viewer, s.address))
      .phases.map(({ status }) => status)
      .slice(3);
  expect(await s.closing()).toMatchObject({
    missing: ["features", "sweep"],
    closing: { unfinished: [{ feature: "sum", gate: 18 }], sweep: { state: "none" } },
  });
  expect((await s.close()).refusal).toMatchObject({ code: "heist-not-done", values: { features: "true" } });

  const run = await s.accept("sum");
  expect(run).toMatchObject({ verdict: "passed", live: false, snapshot: null, askedBy: { name: "Engineer" } });
  expect(statesOf(run)).toBe("not-asked passed passed passed not-asked");
  expect(run.steps[3]).toMatchObject({ mode: "attested", by: { kind: "person", name: "Auditor" } });
  expect((await s.records()).at(-1)).toMatchObject({
    gate: 18,
    kind: "met",
    text: expect.stringContaining("not live"),
  });
  expect(await phases()).toEqual(["completed", "active"]);
  expect(await outcome(s.close())).toBe("heist-not-done");

  const id = await s.sweep(BY_HAND);
  expect((await s.closing()).closing.sweep.state).toBe("running");
  expect(statesOf(await s.finish(id))).toBe("passed passed passed passed passed");
  expect(unwrap(await viewGates(s.viewer, s.address)).closing.sweep.state).toBe("passed");
  expect(await outcome(s.close(s.admin))).toBe("not-the-don");
  expect(await tally([s.close(), s.close()])).toEqual({ ok: 1, "heist-not-active": 1 });
  expect(await phases()).toEqual(["completed", "completed"]);
  expect(await outcome(startSweep(s.owner, s.address))).toBe("heist-not-active");
});

test("a sweep of a project with no settings lacks its environment, and one with nothing built is incomplete", async () => {
  const s = await makeAcceptanceScene();
  const { id } = unwrap(await startSweep(s.tokens.implement, s.address));
  expect((await s.read(id)).verdict).toBeNull();
  const run = await s.work(id);
  expect(run.verdict).toBe("lacked-environment");
  expect(statesOf(run)).toBe("lacked not-run not-run not-run not-run");
  expect(run.steps[0].result.environment.missing).toMatchObject([{ code: "not-configured" }]);

  const empty = await s.finish(await s.sweep(BY_HAND));
  expect([empty.verdict, empty.steps[2].result.cause]).toEqual(["incomplete", { code: "nothing-built" }]);
  const lacking = await s.finish(await s.sweep(BY_HAND), { UP: { result: "lacking", evidence: "No mail server." } });
  expect([lacking.verdict, statesOf(lacking)]).toEqual([
    "lacked-environment",
    "lacked not-run not-run not-run not-run",
  ]);
});

test("steps go in order, in the mode that was chosen, and never to a writer", async () => {
  const s = await built();
  const { project, engineer, auditor, tokens } = s;
  await s.add("early", { heist: "release" });
  expect(await outcome(startAcceptance(engineer, { project, feature: "early" }))).toBe("gate-waiting");
  const here = { project, feature: "sum", modes: { review: "here" } };
  expect(await outcome(startAcceptance(engineer, here))).toBe("cannot-run-here");

  const acceptanceId = await s.start("sum");
  expect(await outcome(startAcceptance(engineer, { project, feature: "sum" }))).toBe("acceptance-open");
  const waits = async (person) => unwrap(await listWaiting(person, {})).waiting.flatMap((heist) => heist.waits);
  expect(await waits(auditor)).toContainEqual({ kind: "attest", count: 1 });
  expect(await waits(engineer)).not.toContainEqual({ kind: "attest", count: 1 });

  expect(await outcome(handInStep(auditor, { acceptanceId, step: "review" }))).toBe("step-not-due");
  expect(await outcome(handInStep(auditor, { acceptanceId, step: "ux" }))).toBe("step-not-handed-in");
  expect(await outcome(s.handIn(acceptanceId, {}, engineer))).toBe("own-work");
  expect(await outcome(s.handIn(acceptanceId, {}, tokens.ci))).toBe("needs-person");
  expect(await outcome(s.handIn(acceptanceId, { SUITE: { result: "not-applicable" } }))).toBe("not-one-of");
  expect(await outcome(s.handIn(acceptanceId, found("SUITE", { feature: "nowhere" })))).toBe("not-one-of");
  const green = { acceptanceId, step: "suites", answers: [{ id: "SUITE", result: "pass", evidence: "12 passed." }] };
  expect(await tally([handInStep(auditor, green), handInStep(s.owner, green)])).toEqual({ ok: 1, "step-not-due": 1 });
});

test("working alone, a writer may attest, and the pass is marked self-checked", async () => {
  const s = await built({ workingAlone: true });
  expect((await s.finish(await s.start("sum"), {}, s.engineer)).verdict).toBe("passed");
  expect((await s.gates("sum"))[17]).toMatchObject({ state: "passed", selfChecked: true });
});

test("the scenario list shows what has none, and doubt is no pass", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { ...TOOL, criteria: ["Adds", "Refuses words"], declares: ["sum FILE"] });
  const id = await s.start("sum");
  unwrap(await s.handIn(id));
  const scenarios = [{ covers: ["sum/c1"], steps: "Run it on 2 and 2. token=abc12345xyz", expected: "4" }];
  unwrap(await s.handIn(id, {}, s.auditor, { scenarios }));
  const run = await s.work(id);
  expect([run.verdict, statesOf(run)]).toEqual(["incomplete", "not-asked passed incomplete not-run not-asked"]);
  expect(run.steps[2].result).toMatchObject({
    scenarios: [{ steps: "Run it on 2 and 2. token=[masked]" }],
    gaps: ["sum/c2", "sum/d1"].map((subject) => ({ kind: "no-scenario", subject })),
  });

  expect((await s.finish(await s.start("sum"), { S2: { result: "unsure" } })).verdict).toBe("incomplete");
  expect((await s.gates("sum"))[17].state).toBe("open");
  const next = await s.start("sum");
  unwrap(await s.handIn(next));
  expect((await s.read(next)).awaited.earlier.flatMap(({ covers }) => covers)).toEqual(["sum/c1", "sum/c2", "sum/d1"]);
});

test("the criteria are the project's skill as it stood when the run began", async () => {
  const s = await built();
  const replace = (text) => setSkill(s.owner, { project: s.project, skill: "acceptance-review", text });
  unwrap(await replace("## rounding: Rounding\nHalves round to even."));
  const id = await s.start("sum");
  unwrap(await replace(null));
  expect((await s.finish(id)).steps[3].result.answers.map((answer) => answer.id)).toEqual(["S1", "rounding"]);
});

test("a finding fails the run and holds its gate; once it is tolerated, it is neither filed again nor fails a run", async () => {
  const s = await built();
  const failed = await s.finish(await s.start("sum", { ux: true }), found("S1"));
  expect([failed.verdict, statesOf(failed)]).toEqual(["failed", "not-asked passed passed failed passed"]);
  expect(failed.steps[3].findings).toMatchObject([{ key: "F-1", returnTo: { feature: "sum", gate: 6 } }]);
  expect((await s.gates("sum"))[5].state).toBe("returned");
  expect((await s.closing()).closing.blocked).toEqual([{ feature: "sum", count: 1 }]);

  const { id: findingId } = await db().finding.findFirstOrThrow({ where: { projectId: s.projectId } });
  unwrap(await tolerateFinding(s.admin, { findingId, reason: "Nobody adds 2 and 2." }));
  const again = await s.finish(await s.start("sum"), found("S1"));
  expect([again.verdict, again.steps[3].findings]).toMatchObject(["passed", [{ key: "F-1", tolerated: true }]]);
  expect((await s.gates("sum"))[17]).toMatchObject({ state: "passed", tolerances: 1 });
});

test("a run that is cancelled, or whose feature moved on, passes nothing", async () => {
  const s = await built();
  const acceptanceId = await s.start("sum");
  expect(await outcome(cancelAcceptance(s.auditor, { acceptanceId }))).toBe("not-the-sender");
  expect(unwrap(await cancelAcceptance(s.engineer, { acceptanceId }))).toEqual({ verdict: "incomplete" });
  expect(await outcome(handInStep(s.auditor, { acceptanceId, step: "suites" }))).toBe("acceptance-ended");

  const id = await s.start("sum");
  await s.file({ feature: "sum", gate: 6 });
  await s.mend({ key: "F-1", returnTo: { feature: "sum" } });
  expect(await s.finish(id)).toMatchObject({ verdict: "incomplete", cutShort: "outdated" });
  expect((await s.gates("sum"))[17].state).toBe("open");
});

test("the database refuses a pass that was not earned, and any change to the record", async () => {
  const s = await built();
  const id = await s.start("sum");
  unwrap(await s.handIn(id));
  const change = (data) => db().acceptanceRun.update({ where: { id }, data });
  await expect(change({ verdict: "passed", endedAt: new Date() })).rejects.toThrow("every step of its plan");
  await expect(change({ plan: { suites: "here", scenarios: "here", review: "here" } })).rejects.toThrow("only added");
  await expect(db().acceptanceStep.updateMany({ where: { runId: id }, data: { result: {} } })).rejects.toThrow(
    "only added",
  );
  await s.finish(id);
  await expect(change({ verdict: "failed" })).rejects.toThrow("only added");
  await expect(db().acceptanceStep.deleteMany({ where: { runId: id } })).rejects.toThrow("only added");
});

test("new code voids a sweep, and so does a feature that it did not see", async () => {
  const s = await makeAcceptanceScene();
  const repository = await attach(s, "calc", { "sum.js": "1" });
  await s.build("sum", TOOL);
  await s.accept("sum", { modes: BY_HAND });
  const first = await s.finish(await s.sweep(BY_HAND));
  expect((await s.closing()).missing).toEqual([]);

  repository.commit({ "sum.js": "2" });
  expect(await outcome(s.close())).toBe("heist-not-done");
  expect((await s.read(first.id)).voided).toBe("new-code");

  await s.finish(await s.sweep(BY_HAND));
  await s.build("mean", TOOL);
  expect(unwrap(await readHeist(s.viewer, s.address)).phase).toBe("build");
  await s.accept("mean", { modes: BY_HAND });
  expect((await s.closing()).closing.sweep.state).toBe("new-work");
  await s.finish(await s.sweep(BY_HAND));
  expect(await outcome(s.close())).toBe("ok");
});

test("audited files that changed are re-audited first, also when they change during the run", async () => {
  const s = await makeAcceptanceScene();
  const at = { project: s.project, feature: "sum" };
  const repository = await attach(s, "calc", { "README.md": "Calc" });
  repository.git("switch", "-c", "sum");
  repository.commit({ "sum.js": "export const sum = 1;" });
  await s.build("sum", { ...TOOL, branch: "sum" });
  async function audit() {
    const address = { ...at, audit: unwrap(await openAudit(s.auditor, at)).number };
    const { required } = unwrap(await readAudit(s.auditor, address));
    const checks = required.map((id) => ({ id, result: "pass", evidence: "Read it." }));
    expect(unwrap(await recordAudit(s.auditor, { ...address, checks })).verdict).toBe("passed");
  }
  await audit();
  const id = await s.start("sum", { modes: BY_HAND });
  repository.commit({ "sum.js": "export const sum = eval(input);" });
  expect(await s.finish(id)).toMatchObject({ verdict: "incomplete", cutShort: "outdated" });
  expect((await startAcceptance(s.engineer, at)).refusal).toEqual({
    code: "needs-reaudit",
    values: { path: "calc/sum.js" },
  });
  await audit();
  expect((await s.accept("sum", { modes: BY_HAND })).verdict).toBe("passed");
});

const junit = (cases) => new TextEncoder().encode(`<testsuite name="unit">${cases}</testsuite>`);
const GREEN = junit('<testcase name="adds"/>');

async function reporting() {
  const s = await makeAcceptanceScene();
  const repositories = { api: await attach(s, "api", { "a.js": "1" }), web: await attach(s, "web", { "w.js": "2" }) };
  await s.build("sum", TOOL);
  const reporter =
    (acceptanceId) =>
    (repository, more = {}, by = s.tokens.ci) => {
      const commit = repositories[repository].head();
      return reportTests(by, { acceptanceId, repository, commit, exitCode: "0", report: GREEN, ...more });
    };
  return { ...s, repositories, reporter };
}

test("reported suites count only from a check token, for this commit, and once for every repository", async () => {
  const s = await reporting();
  const id = await s.start("sum", { modes: { suites: "reported", review: "reported" } });
  const report = s.reporter(id);
  expect(await outcome(report("api", { commit: s.repositories.web.head() }))).toBe("other-commit");
  expect(await outcome(report("api", {}, s.auditor))).toBe("needs-check-token");
  expect(await outcome(report("api", {}, s.tokens.check))).toBe("own-work");
  expect(await outcome(report("api", { exitCode: "" }))).toBe("wrong-type");
  expect(await outcome(report("api", { report: GREEN.slice(0, -5) }))).toBe("report-not-xml");
  expect(await outcome(s.handIn(id, {}, s.tokens.ci))).toBe("needs-junit");
  expect(unwrap(await report("api"))).toMatchObject({ green: true, missing: ["web"] });
  expect(await outcome(report("api"))).toBe("already-reported");
  expect((await s.work(id)).awaited.step).toBe("suites");
  unwrap(await report("web"));
  unwrap(await s.handIn(id));

  const commits = { api: s.repositories.api.head(), web: s.repositories.web.head() };
  expect(await outcome(s.handIn(id, {}, s.tokens.ci, { commits: { api: commits.api } }))).toBe("other-commit");
  unwrap(await s.handIn(id, {}, s.tokens.ci, { commits }));
  const run = await s.work(id);
  expect(run.verdict).toBe("passed");
  expect(run.steps[1]).toMatchObject({ mode: "reported", by: { kind: "token", name: "CI" } });
});

test("a sweep's red report goes to the features that its tests name, and attesting is no way round it", async () => {
  const s = await reporting();
  await s.build("chart", { side: "frontend" });
  const id = await s.sweep({ environment: "attested", suites: "reported" });
  unwrap(await s.handIn(id));
  const red = (name) => `<testcase name="${name}"><failure message="It broke"/></testcase>`;
  unwrap(await s.reporter(id)("web", { report: junit(red("the sum of none") + red("draws")), exitCode: 1 }));
  const run = await s.work(id);
  expect([run.verdict, statesOf(run)]).toEqual(["failed", "passed failed not-run not-run not-run"]);
  expect(run.steps[1].findings.map(({ returnTo }) => returnTo)).toEqual([
    { feature: "sum", gate: 6 },
    { feature: "chart", gate: 16 },
  ]);

  expect(await outcome(startSweep(s.owner, { ...s.address, modes: BY_HAND }))).toBe("no-way-round");
  s.repositories.web.commit({ "w.js": "3" });
  expect(await outcome(startSweep(s.owner, { ...s.address, modes: BY_HAND }))).toBe("ok");
});

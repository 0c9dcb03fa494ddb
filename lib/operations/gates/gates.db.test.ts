import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { attach } from "@/test/attach";
import { makeGateScene } from "@/test/gate-scene";
import { outcome, tally } from "@/test/outcome";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { listWaiting } from "../home/list-waiting";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { markGates } from "./mark-gates";
import { viewGates } from "./view-gates";

test("no submission is asked for where none is needed: at gates 9 and 11, and at gate 8 after a fix", async () => {
  const g = await makeGateScene();
  const view = async (gate) =>
    unwrap(await viewGates(g.engineer, { project: g.project, heist: "launch", feature: "export", gate }));
  await g.passThrough(2);
  const { span } = (await view(3)).detail.moves.find(({ move }) => move === "submit");
  expect(span).toEqual([3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17]);

  unwrap(await g.submit(3, { through: 7 }));
  unwrap(await g.judge(3, { through: 7 }));
  expect((await view(8)).detail.step).toBe("submit");
  unwrap(await g.submit(8));
  const findingId = unwrap(await g.judgeByRun(8, { met: false, returnTo: { feature: "export", gate: 8 } })).finding.id;
  unwrap(await claimFix(g.engineer, { findingId }));
  unwrap(await judgeFinding(g.colleague, { findingId, status: "resolved", reason: "It is gone." }));
  expect((await view(8)).detail).toMatchObject({ standing: { state: "open" }, step: "audit" });
});

test("gates go in order, and a small backend feature takes a handful of actions", async () => {
  const g = await makeGateScene();
  await g.add("api", { side: "backend", declares: ["GET /tools"] });
  const api = { feature: "api" };
  expect(await g.states("api")).toBe("o........--------.");
  expect(await outcome(g.submit(3, api))).toBe("gate-waiting");
  expect(await outcome(g.judge(2, api, g.owner))).toBe("gate-waiting");
  expect(await outcome(g.judge(1, api))).toBe("gate-needs-owner");
  expect(await outcome(g.judge(1, api, g.tokens.ci))).toBe("needs-person");
  unwrap(await g.judge(1, { ...api, through: 2 }, g.owner));
  expect(await outcome(g.judge(3, api))).toBe("gate-not-submitted");

  unwrap(await g.submit(3, { ...api, through: 8 }));
  expect(await g.states("api")).toBe("PPc......--------.");
  const waits = async (by) => unwrap(await listWaiting(by, {})).waiting.flatMap(({ waits }) => waits);
  expect([await waits(g.colleague), await waits(g.engineer)]).toEqual([[{ kind: "gate", count: 1 }], []]);
  const view = unwrap(await viewGates(g.colleague, { project: g.project, heist: "launch", ...api, gate: 3 }));
  expect(view.detail.moves.find(({ move }) => move === "judge").span).toEqual([3, 4, 5, 6, 7]);

  expect(await outcome(g.judge(3, { ...api, through: 8 }))).toBe("gate-needs-audit");
  expect(await g.states("api")).toBe("PPc......--------.");
  expect(unwrap(await g.judge(3, { ...api, through: 7 })).verdicts).toHaveLength(5);
  unwrap(await g.judgeByRun(8, api));
  expect(await outcome(g.judge(9, api, g.auditor))).toBe("gate-needs-engineer");
  unwrap(await g.judge(9, api));
  unwrap(await g.submit(18, api));
  expect(await outcome(g.judge(18, api))).toBe("gate-needs-acceptance");
  expect(await g.states("api")).toBe("PPPPPPPPP--------c");
  await expect(db().gateRecord.deleteMany()).rejects.toThrow(/only added to/);
});

test("doubt and missing evidence pass nothing, and not met always files a finding", async () => {
  const g = await makeGateScene();
  await g.passThrough(4);
  const { id: older } = unwrap(await g.submit(5));
  const { id: submissionId } = unwrap(await g.submit(5, { note: "Again" }));
  expect(await outcome(g.judge(5, { submissionId: older }))).toBe("stale-submission");
  expect(await outcome(g.judge(5, { evidence: " " }))).toBe("required");
  expect(await outcome(g.judge(5, { met: undefined }))).toBe("required");
  expect(await outcome(g.judge(5, { submissionId, met: false, returnTo: { gate: 6 } }))).toBe("return-gate-later");
  expect(await outcome(g.judge(5, { met: false, through: 6 }))).toBe("not-met-is-one-gate");
  expect(await g.counts()).toEqual([]);

  const { finding } = unwrap(await g.judge(5, { submissionId, met: "unsure", evidence: "No test ran.\nSee the log." }));
  const row = await db().finding.findUnique({ where: { id: finding.id } });
  expect(row).toMatchObject({ title: "No test ran.", returnGate: 5 });
  expect(await g.states()).toBe("PPPPR.............");
  expect([await outcome(g.judge(5)), await outcome(g.submit(5))]).toEqual(["gate-returned", "gate-returned"]);

  unwrap(await judgeFinding(g.auditor, { findingId: finding.id, status: "refuted", reason: "It ran." }));
  expect(await g.states()).toBe("PPPPc.............");
  expect(await tally([g.judge(5), g.judge(5, {}, g.auditor), g.judge(5, {}, g.tokens.ci)])).toEqual({
    ok: 1,
    "gate-passed": 2,
  });
});

test("a verdict has to name its submission where one took the place of someone else's that was not ruled on", async () => {
  const g = await makeGateScene();
  await g.passThrough(2);
  unwrap(await g.submit(3, { through: 5 }));
  unwrap(await g.submit(4, {}, g.owner));
  const { id: submissionId } = unwrap(await g.submit(4, {}, g.owner));
  const which = { code: "which-submission", values: { gate: 4, field: "submissionId" } };
  expect(await g.judge(3, { through: 4 })).toMatchObject({ refusal: which });
  unwrap(await g.judge(3));
  expect(await g.judge(4, { met: false })).toMatchObject({ refusal: which });

  const findingId = unwrap(await g.judge(4, { met: false, submissionId })).finding.id;
  unwrap(await claimFix(g.engineer, { findingId }));
  unwrap(await judgeFinding(g.colleague, { findingId, status: "resolved", reason: "It is gone." }));
  unwrap(await g.submit(4, { through: 5 }));
  unwrap(await g.judge(4, { through: 5 }));
  expect(await g.states()).toBe("PPPPPo............");
});

test("a submitter's repeat needs no naming, whatever its note, unless the branch has moved", async () => {
  const g = await makeGateScene();
  const shop = await attach(g, "shop", { "a.js": "1" });
  await g.passThrough(2);
  unwrap(await g.submit(3, { through: 4, note: "Job 1" }));
  unwrap(await g.submit(3, { through: 4, note: "Job 2" }, g.tokens.implement));
  unwrap(await g.judge(3));

  shop.commit({ "a.js": "2" });
  const { id: submissionId } = unwrap(await g.submit(4, { note: "Job 2" }));
  expect(await outcome(g.judge(4))).toBe("which-submission");
  unwrap(await g.judge(4, { submissionId }));
});

test("a repository that does not answer stops no submission, and is not taken for other code", async () => {
  const g = await makeGateScene();
  const { path } = await attach(g, "shop", { "a.js": "1" });
  await g.passThrough(2);
  renameSync(path, `${path}-away`);
  const unanswered = await outcome(g.submit(3));
  renameSync(`${path}-away`, path);
  expect(unanswered).toBe("ok");
  unwrap(await g.submit(3));
  unwrap(await g.judge(3));
});

test("a span of submissions steps over gates 9 and 11, which still wait to be confirmed", async () => {
  const g = await makeGateScene();
  await g.passThrough(7);
  expect(await outcome(g.submit(10))).toBe("gate-waiting");
  expect(unwrap(await g.submit(8, { through: 12 })).submissions.map(({ gate }) => gate)).toEqual([8, 10, 12]);
  unwrap(await g.submit(13));
  unwrap(await g.judgeByRun(8));
  expect(await g.states()).toBe("PPPPPPPPo.........");
  expect(await outcome(g.judge(10))).toBe("gate-waiting");
  unwrap(await g.judge(9, { through: 10 }));
  expect(await g.states()).toBe("PPPPPPPPPPo.......");

  await g.file({ gate: 11 });
  expect(await outcome(g.submit(14))).toBe("gate-waiting");
});

test("whoever wrote the work checks none of it: not in person, by token, or through a finding", async () => {
  const g = await makeGateScene();
  await g.passThrough(2);
  unwrap(await g.submit(3, {}, g.tokens.implement));
  unwrap(await g.submit(4, {}, g.admin));
  for (const by of [g.engineer, g.tokens.check, g.admin]) expect(await outcome(g.judge(3, {}, by))).toBe("own-work");
  const mark = { project: g.project, feature: "export", gate: 7, reason: "None." };
  expect(await outcome(markGates(g.engineer, mark))).toBe("own-work");

  const findingId = await g.file({ gate: 3 });
  const said = { findingId, reason: "Fine." };
  expect(await outcome(tolerateFinding(g.admin, said))).toBe("own-work");
  expect(await outcome(judgeFinding(g.engineer, { ...said, status: "refuted" }))).toBe("own-work");
  unwrap(await claimFix(g.colleague, { findingId }));
  expect(await outcome(judgeFinding(g.tokens.check, { ...said, status: "resolved" }))).toBe("own-work");
  unwrap(await judgeFinding(g.auditor, { ...said, status: "resolved" }));
  unwrap(await g.submit(3));
  expect(await outcome(g.judge(3))).toBe("own-work");
  expect(unwrap(await g.judge(3, {}, g.tokens.ci)).selfChecked).toBe(false);
});

test("working alone, a person checks their own work, and it is marked", async () => {
  const g = await makeGateScene({ workingAlone: true });
  await g.passThrough(2);
  unwrap(await g.submit(3, {}, g.tokens.implement));
  unwrap(await g.judge(3, {}, g.tokens.check));
  expect((await g.gates()).slice(1, 3).map(({ selfChecked }) => selfChecked)).toEqual([false, true]);
});

test("a side marks its stage, and any other mark needs a reason and a name", async () => {
  const g = await makeGateScene();
  await g.add("cli", { side: "tool" });
  await g.add("page", { side: "frontend" });
  await g.add("form", { side: "frontend", declares: ["POST /forms"] });
  expect([await g.states("cli"), await g.states("page"), await g.states("form")]).toEqual([
    "o..-.....--------.",
    "o.-------.........",
    "o.-----...........",
  ]);

  const mark = (gate, more = {}, by = g.colleague) =>
    outcome(markGates(by, { project: g.project, feature: "export", gate, reason: "It has none.", ...more }));
  for (const gate of [1, 2, 18]) expect(await mark(gate)).toBe("gate-never-skipped");
  expect(await mark(8, { feature: "form" })).toBe("gate-guards-code");
  expect([await mark(4, { reason: "" }), await mark(4, {}, g.tokens.ci)]).toEqual(["required", "needs-person"]);
  expect(await mark(4, { through: 5 })).toBe("ok");
  await g.passThrough(2);
  expect(unwrap(await g.submit(3, { through: 6 })).submissions.map(({ gate }) => gate)).toEqual([3, 6]);
  unwrap(await g.judge(3, { through: 6 }));
  expect(await g.states()).toBe("PPP--Po...........");
  expect(await mark(5, { applies: true })).toBe("ok");
  expect(await g.states()).toBe("PPP-o.............");
});

import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { dataIn, gateResult, gatesReply, passingScript, ROUTE } from "@/test/model-server/verifier-script";
import { outcome } from "@/test/outcome";
import { AGENT, CHECKLIST, person, rest } from "@/test/seats";
import { makeVerifierScene } from "@/test/verifier-scene";
import { cancelErrand } from "../errands/cancel-errand";
import { claimFix } from "../findings/claim-fix";
import { tableHeist } from "../heists/steer-heist";
import { readBrief } from "../seats/claims";
import { submitResult } from "../seats/submit-result";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { setCheckSettings } from "./check-settings";
import { readCheck } from "./read-check";

const FINDING = { title: "No table for orders", severity: "high", returnGate: 3 };

test("one run passes consecutive gates, each tied to its submission and the snapshot, knowing what is tolerated", async () => {
  const v = await makeVerifierScene();
  await db().convention.create({
    data: { projectId: v.projectId, title: "Style", text: "Routes live in app.js.", createdAt: new Date() },
  });
  const findingId = await v.file({ feature: "orders", gate: 3, title: "Kept in memory", severity: "low" });
  const expiresOn = new Date(Date.now() + 10 * 86_400_000).toISOString().slice(0, 10);
  unwrap(await tolerateFinding(v.auditor, { findingId, reason: "Only a prototype for now.", expiresOn }));
  expect(unwrap(await readCheck(v.engineer, { ...v.at, gate: 3 })).offer).toEqual({
    task: "gates",
    gates: [3, 4, 5, 6, 7],
  });

  const reading = { toolCalls: [{ name: "read_file", input: { path: "shop/orders.js" } }] };
  const run = await v.check(3, (request) => (request.toolResults.length ? gatesReply(request) : reading), {
    through: 7,
  });

  expect(run).toMatchObject({ role: "verifier", status: "accepted", snapshot: [{ commit: v.shop.head() }] });
  expect(await v.states()).toBe("PPPPPPPc.");
  const [request] = v.model.requests;
  expect(request.tools.map(({ name }) => name)).toEqual(["list_files", "read_file", "search_files"]);
  expect(dataIn(request, "known")).toMatchObject([{ title: "Kept in memory", tolerated: true }]);
  expect(dataIn(request, "conventions")).toMatchObject([{ text: "Routes live in app.js." }]);
  expect(request.message).toContain(`+${ROUTE.quote}`);
  const [submitted, met] = (await v.records()).filter(({ gate }) => gate === 6);
  expect(met).toMatchObject({ submissionId: submitted.id, by: { kind: "agent", id: run.id }, snapshot: run.snapshot });
  expect(met.text).toContain("shop/orders.test.js");
});

test("an edit tool, a time-out, a skipped gate, an invented quotation and no return gate give no verdict", async () => {
  const v = await makeVerifierScene();
  const editing = { toolCalls: [{ name: "write_file", input: { path: "shop/app.js", text: "" } }] };
  const at3 = (more) => (request) => gatesReply(request, { 3: more });
  const cases = [
    ["overstepped", (request) => (request.toolResults.length ? gatesReply(request) : editing)],
    ["broke-rules", () => ({ gates: [gateResult(3), gateResult(5)] })],
    ["broke-rules", at3({ evidence: [{ ...ROUTE, quote: "requireOwner(findOrder)" }] })],
    ["broke-rules", at3({ evidence: [] })],
    ["broke-rules", at3({ result: "not-met" })],
    ["broke-rules", at3({ result: "not-met", finding: { ...FINDING, returnGate: null } })],
    ["broke-rules", at3({ result: "not-met", finding: { ...FINDING, returnGate: 4 } })],
    ["broke-rules", (request) => gatesReply(request, { 6: { coverages: [] } })],
  ];
  for (const [code, script] of cases) {
    expect(await v.check(3, script, { through: 7 })).toMatchObject({ status: "failed", failure: { code } });
  }
  unwrap(await v.start(3));
  const stalled = await v.work(() => ({ fault: "stall" }), { firstChunkMs: 50, chunkMs: 50 });
  expect(stalled).toMatchObject({ status: "failed", failure: { code: "stalled" } });

  expect(await v.states()).toBe("PPc......");
  expect(await v.findings()).toEqual([]);
  expect((await db().heist.findUnique({ where: { id: v.heistId } })).stalledRunId).toBeNull();
  expect(unwrap(await readCheck(v.viewer, { ...v.at, gate: 3 }))).toMatchObject({
    offer: null,
    run: { id: stalled.id },
  });
});

test.each([
  ["doubt", { result: "unsure" }, "PPPPPR...", /unsure/],
  [
    "an untested criterion",
    { coverages: [{ criterion: 1, coverage: "untested", test: null, reason: "None." }] },
    "PPPPPR...",
    /Criterion 1/,
  ],
  ["a weakened test", { weakened: [{ path: "shop/orders.test.js", detail: "Skipped." }] }, "PPPPPR...", /weakened/],
  ["a return to an earlier gate", { result: "not-met", finding: FINDING }, "PPR......", /No table/],
])("%s is not met, whatever is said of later gates", async (_, change, states, title) => {
  const v = await makeVerifierScene();
  await v.check(3, (request) => gatesReply(request, { 6: change }), { through: 7 });
  expect(await v.states()).toBe(states);
  expect(await v.findings()).toMatchObject([{ title: expect.stringMatching(title), filedBy: { name: "verifier" } }]);
  expect((await v.records()).filter(({ gate }) => gate === 7)).toMatchObject([{ kind: "submitted" }]);
});

test("a verdict on an older submission is not used, and features are checked side by side", async () => {
  const v = await makeVerifierScene();
  const run = await v.check(
    3,
    async (request) => {
      unwrap(await v.submit(4, v.at));
      return gatesReply(request);
    },
    { through: 4 },
  );
  expect(run).toMatchObject({ status: "failed", failure: { code: "overtaken" } });
  expect(await v.states()).toBe("PPc......");

  await v.passThrough(2);
  unwrap(await v.submit(3));
  const runs = [unwrap(await v.start(3)).runId, unwrap(await v.start(3, { feature: "export" })).runId];
  expect(await outcome(v.start(3))).toBe("already-at-work");
  expect(await outcome(cancelErrand(v.colleague, { runId: runs[0] }))).toBe("not-the-sender");
  unwrap(await cancelErrand(v.engineer, { runId: runs[0] }));
  expect((await v.record(runs[1])).status).toBe("queued");
  unwrap(await tableHeist(v.owner, { project: v.project, heist: v.heist }));
  expect((await v.record(runs[1])).status).toBe("cancelled");
});

test("it is not sent where it may not judge, and the checklist never does", async () => {
  const v = await makeVerifierScene();
  expect(await outcome(v.start(4))).toBe("gate-waiting");
  expect(await outcome(v.start(9))).toBe("not-the-verifiers");
  expect(await outcome(v.start(3, { through: 8 }))).toBe("above-limit");
  const { runId } = unwrap(await v.start(3));
  await v.seat(CHECKLIST);
  expect(await v.work()).toMatchObject({ id: runId, failure: { code: "seat-unfit" } });
  expect(await outcome(v.start(3))).toBe("no-verifier");
  expect(await v.states()).toBe("PPc......");
});

test("turned on, it follows a submission through the audit, and rules on a claimed fix", async () => {
  const v = await makeVerifierScene();
  expect(await v.live()).toBeNull();
  unwrap(await setCheckSettings(v.owner, { project: v.project, checksByItself: true }));
  unwrap(await v.submit(3, v.at));
  await v.work((request) => gatesReply(request, { 5: { result: "unsure" } }));
  const [{ id: findingId }] = await v.findings();

  for (const [result, states] of [
    ["unsure", "PPPPR...."],
    ["resolved", "PPPPo...."],
  ]) {
    unwrap(await claimFix(v.engineer, { findingId }));
    await v.work(() => ({ fixes: [{ findingKey: "F-1", tried: "Read it.", evidence: [ROUTE], result }] }));
    expect(await v.states()).toBe(states);
  }
  unwrap(await v.submit(5, { ...v.at, through: 8 }));
  await v.work(passingScript);
  expect(await v.states()).toBe("PPPPPPPPo");
});

test("a person holds the seat with the same form, but never the writer", async () => {
  const v = await makeVerifierScene();
  await v.seat(person(v.engineer));
  expect(await v.check(3)).toMatchObject({ status: "failed", failure: { code: "own-work" } });

  await v.seat(person(v.auditor));
  const { id: runId } = await v.check(3);
  expect(unwrap(await readCheck(v.auditor, { ...v.at, gate: 3 })).yours).toBe(true);
  const { claimId } = unwrap(await readBrief(v.auditor, { runId }));
  const hand = (more) => submitResult(v.auditor, { runId, claimId, output: { gates: [gateResult(3, more)] } });
  expect(await outcome(hand({ evidence: [] }))).toBe("sent-back");
  unwrap(await hand({}));
  expect((await v.records()).at(-1)).toMatchObject({ kind: "met", gate: 3, by: { kind: "person", id: v.auditor.id } });
});

test("an outside agent needs a check token of someone else, and the record says that read-only was not enforced", async () => {
  const v = await makeVerifierScene();
  await v.seat(AGENT);
  const started = await rest(v.tokens.implement, "POST", `/projects/${v.project}/features/orders/gates/3/check`);
  const { runId } = started.body;
  await v.work();
  const claim = (token) => rest(token, "POST", `/runs/${runId}/claim`);
  expect((await claim(await v.addToken(v.colleague, "seat"))).body.error.code).toBe("needs-scope");
  expect((await claim(v.tokens.check)).body.error.code).toBe("wrote-the-work");

  const token = await v.addToken(v.auditor, "check");
  expect((await rest(token, "GET", `/projects/${v.project}/waiting-runs`)).body.runs).toMatchObject([{ id: runId }]);
  const { body } = await claim(token);
  const judged = v.shop.head();
  expect(body.brief.repositories).toMatchObject([{ commit: judged }]);
  v.shop.commit({ "later.js": "export {};\n" });
  const posted = await rest(token, "POST", `/runs/${runId}/claims/${body.claimId}/result`, {
    output: { gates: [gateResult(3)] },
  });

  expect(posted.body).toEqual({ accepted: true });
  expect(await v.record(runId)).toMatchObject({ readOnly: "not-enforced" });
  const verdict = (await v.records()).at(-1);
  expect(verdict).toMatchObject({ kind: "met", by: { kind: "token", id: token.id }, snapshot: [{ commit: judged }] });
  expect(verdict.text).toContain("Read-only was not enforced");
});

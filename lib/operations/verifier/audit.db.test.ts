import { expect, test } from "vitest";
import { workRun } from "@/lib/agents/work-run";
import { unwrap } from "@/lib/domain/refusal";
import { auditReply, blocksIn, dataIn, LEAK, LEAKING } from "@/test/model-server/verifier-script";
import { ORDER_FIX } from "@/test/shop";
import { makeVerifierScene } from "@/test/verifier-scene";

import { readAudit } from "../audit/read-audit";
import { claimFix } from "../findings/claim-fix";
import { addModel } from "../models/manage-models";
import { readSkill } from "../skills/skill";

async function start(files = {}) {
  const v = await makeVerifierScene(files);
  unwrap(await v.judge(3, { ...v.at, through: 7 }));
  return { ...v, audit: async (audit: number) => unwrap(await readAudit(v.viewer, { ...v.at, audit })) };
}

const shownIn = (request) => blocksIn(request, "file").map((block) => block.split('"')[1]);

test("unchanged code behind a new endpoint is audited, and the re-audit reads only what the fix reaches", async () => {
  const v = await start();
  await v.check(8, (request) => auditReply(request, LEAKING));

  const [first] = v.model.requests;
  expect(shownIn(first).sort()).toEqual(
    ["app.js", "db.js", "orders.js", "orders.test.js", "server.js"].map((name) => `shop/${name}`),
  );
  expect(first.message).not.toContain("newsletter");
  expect(blocksIn(first, "skill")).toEqual([
    unwrap(await readSkill(v.viewer, { ...v.at, skill: "security-audit" })).text,
  ]);
  expect(await v.audit(1)).toMatchObject({ verdict: "findings", closedBy: { kind: "agent" } });
  const [finding] = await v.findings();
  expect(finding).toMatchObject({ title: LEAK.title, path: LEAK.path, line: 3, returnGate: 8, source: "audit" });
  expect(await v.states()).toBe("PPPPPPPR.");

  // With no fix claimed, nothing can be resolved.
  expect(await v.check(8, (request) => auditReply(request))).toMatchObject({ failure: { code: "broke-rules" } });

  v.shop.commit(ORDER_FIX);
  unwrap(await claimFix(v.engineer, { findingId: finding.id }));
  await v.check(8, (request) => auditReply(request));

  const last = v.model.requests.at(-1);
  expect(shownIn(last).sort()).toEqual(["app.js", "db.js", "orders.js", "owner.js"].map((name) => `shop/${name}`));
  expect(dataIn(last, "earlier")).toMatchObject([{ key: "F-1", status: "fix-claimed" }]);
  expect(await v.audit(3)).toMatchObject({ follows: 1, verdict: "passed" });
  expect(await v.findings()).toMatchObject([{ status: "resolved" }]);
  expect(await v.states()).toBe("PPPPPPPPo");
});

test("a skipped check and doubt make it incomplete, and an invented quotation fails the run", async () => {
  const v = await start();
  const skipped = await v.check(8, (request) => auditReply(request, { cors: null }));
  expect(skipped.attempts.map(({ outcome }) => outcome)).toEqual(["sent-back", "accepted"]);
  expect(await v.audit(1)).toMatchObject({ verdict: "incomplete", gaps: [{ kind: "missing", subject: "cors" }] });

  await v.check(8, (request) => auditReply(request, { cookies: { result: "unsure" } }));
  expect(await v.audit(2)).toMatchObject({ verdict: "incomplete", gaps: [{ kind: "unsure", subject: "cookies" }] });

  const invented = { authentication: { path: "shop/app.js", quote: "app.use(requireUser)" } };
  expect(await v.check(8, (request) => auditReply(request, invented))).toMatchObject({ status: "failed" });
  expect(await v.states()).toBe("PPPPPPPc.");
});

const LINES = Array.from({ length: 3000 }, (_, index) => `export const value${index} = "${"x".repeat(12)}";`);
const LARGE = { "table.js": `${LINES.join("\n")}\n` };
const inFirstPart = (changes, later) => (request) =>
  dataIn(request, "part").number === 1 ? auditReply(request, changes) : later(request);

test("a scope too big for one call is split, never cut, and passes only if every part does", async () => {
  const v = await start(LARGE);
  await v.check(8, (request) =>
    auditReply(request, dataIn(request, "part").number === 2 ? { cors: { result: "unsure" } } : {}),
  );

  const { requests } = v.model;
  expect(requests.length).toBeGreaterThan(2);
  expect(new Set(requests.map((request) => blocksIn(request, "skill")[0])).size).toBe(1);
  const seen = new Set(requests.flatMap((request) => blocksIn(request, "file")).flatMap((block) => block.split("\n")));
  expect(LINES.filter((line) => !seen.has(line))).toEqual([]);
  expect(await v.audit(1)).toMatchObject({ verdict: "incomplete", gaps: [{ kind: "unsure", subject: "cors" }] });

  await v.check(8);
  expect(await v.audit(2)).toMatchObject({ verdict: "passed" });
});

test("when a later part fails, the audit is incomplete and keeps what was found", async () => {
  const v = await start(LARGE);
  const run = await v.check(
    8,
    inFirstPart(LEAKING, () => ({ fault: "bad-key" })),
  );

  expect(run.failure.code).toBe("key-refused");
  const { verdict, gaps, filed } = await v.audit(1);
  expect({ verdict, filed }).toMatchObject({ verdict: "incomplete", filed: [{ title: LEAK.title }] });
  expect(gaps).toContainEqual({ kind: "unread", subject: "shop/table.js" });
  expect((await v.records()).filter(({ gate }) => gate === 8)).toMatchObject([{ kind: "submitted" }]);
});

test("an audit that failed goes on from that part, unless the code changed or an earlier part had doubts", async () => {
  const v = await start(LARGE);
  const failing = (changes) => inFirstPart(changes, () => ({ fault: "bad-key" }));
  async function firstPartOf(reply) {
    const sent = v.model.requests.length;
    await v.check(8, reply);
    return dataIn(v.model.requests[sent], "part").number;
  }

  await v.check(8, failing({ cors: { result: "unsure" } }));
  expect(await firstPartOf(failing({}))).toBe(1);
  v.shop.commit(ORDER_FIX);
  expect(await firstPartOf(failing({}))).toBe(1);
  expect(await firstPartOf(failing({}))).toBe(2);
  expect(await v.audit(4)).toMatchObject({ verdict: "incomplete" });
  expect(await firstPartOf((request) => auditReply(request))).toBe(2);
  expect(await v.audit(5)).toMatchObject({ verdict: "passed" });
});

test("another model does not go on from the parts of the one that failed", async () => {
  const v = await start(LARGE);
  await v.check(
    8,
    inFirstPart({}, () => ({ fault: "bad-key" })),
  );
  const other = { ...v.model.choice("openai-compatible"), model: "another" };
  await v.seat({ kind: "model", id: unwrap(await addModel(v.admin, other)).id });

  const sent = v.model.requests.length;
  await v.check(8);
  expect(dataIn(v.model.requests[sent], "part").number).toBe(1);
  expect(await v.audit(2)).toMatchObject({ verdict: "passed" });
});

test("when the seat changes between parts, the evidence names who audited the earlier one", async () => {
  const v = await start(LARGE);
  const choice = v.model.choice("openai-compatible");
  const { id } = unwrap(await addModel(v.admin, { ...choice, model: "another" }));
  unwrap(await v.start(8));
  await workRun((await v.live()).id, { wait: async () => {} });
  await v.seat({ kind: "model", id });
  await v.work();

  const { kind, text } = (await v.records()).at(-1);
  expect(kind).toBe("met");
  expect(text.split("\n").slice(1)).toEqual([
    expect.stringMatching(`^Part 1 was audited by the model .*${choice.model}`),
  ]);
});

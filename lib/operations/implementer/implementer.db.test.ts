import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import { fingerprint } from "@/test/fingerprint";
import { makeGateScene } from "@/test/gate-scene";
import { makeImplementerScene } from "@/test/implementer-scene";
import { implementing, writing } from "@/test/model-server/implementer-script";
import { outcome, tally } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { scratch } from "@/test/scratch";
import { ORDER_ENDPOINT, ORDER_FIX, SHOP } from "@/test/shop";
import { openAudit } from "../audit/open-audit";
import { readAudit } from "../audit/read-audit";
import { cancelErrand } from "../errands/cancel-errand";
import { amendFinding } from "../findings/amend-finding";
import { judgeFinding } from "../findings/judge-finding";
import { listWaiting } from "../home/list-waiting";
import { verifyLedger } from "../ledger/verify-ledger";
import { removeMember } from "../projects/remove-member";
import { importBaseline } from "../scans/import-scan";
import { setSeats } from "../seats/set-seats";
import { listChanges, listStops, readChange } from "./read-changes";
import { implementFix, implementGate, letImplementerGoOn, setImplementerReturns } from "./send-implementer";

const checkouts = () => readdirSync(join(env.gitStore, "checkouts"));
const feature = "orders";

test("its commit is submitted in the sender's name, judged and audited, and the repository is untouched", async () => {
  const s = await makeImplementerScene();
  const before = fingerprint(s.shop.path);
  const { runId } = unwrap(await implementGate(s.tokens.implement, { ...s.at, gate: 3, note: "Reuse findOrder." }));
  await s.work(
    runId,
    implementing([...writing(ORDER_ENDPOINT), { name: "read_file", input: { path: "shop/app.js" } }]),
  );

  const [first, last] = [s.model.requests[0], s.model.requests.at(-1)];
  expect(first.tools.map(({ name }) => name).join(" ")).toBe(
    "list_files read_file search_files write_file replace_in_file delete_file rename_file",
  );
  expect(first.message).toContain("Reuse findOrder.");
  expect(first.message).toContain("GET /orders/{id}");
  expect(last.toolResults[1]).toContain('app.get("/orders/:id"');

  const change = unwrap(await readChange(s.viewer, { ...s.at, change: 1 }));
  expect(change).toMatchObject({ state: "waiting", files: [{ path: "shop/app.js", change: "modified" }] });
  expect(change.files[0].diff).toContain('+app.get("/orders/:id", findOrder);');
  expect(await s.states(feature)).toMatch(/^PPc\./);

  expect(await outcome(s.judge(3, { feature }, s.engineer))).toBe("own-work");
  expect(await outcome(s.judge(3, { feature }, s.tokens.check))).toBe("own-work");
  unwrap(await s.judge(3, { feature }));
  const [{ commit }] = change.patches;
  expect((await s.records()).at(-1).snapshot).toMatchObject([{ commit, proposed: [1] }]);

  await s.passThrough(7, feature);
  unwrap(await s.submit(8, { feature }));
  unwrap(await openAudit(s.colleague, s.at));
  const audit = unwrap(await readAudit(s.colleague, { ...s.at, audit: 1 }));
  expect(audit.snapshot[0].commit).toBe(commit);
  expect(audit.files.map(({ path }) => path)).toEqual(expect.arrayContaining(["shop/app.js", "shop/orders.js"]));

  expect(fingerprint(s.shop.path)).toEqual(before);
  expect(checkouts()).toEqual([]);
  expect(unwrap(await verifyLedger(s.viewer, s.at))).toMatchObject({ intact: true });
});

test("it cannot reach .git, or leave by .., an absolute path or a link, and an empty result is no submission", async () => {
  const outside = scratch({ "kept.txt": "kept" });
  const s = await makeImplementerScene({ ...SHOP, out: { link: outside }, ".env": "TOKEN=withheld\n" }, "openai");
  const before = [fingerprint(s.shop.path), fingerprint(outside)];
  const paths = [
    "shop/.git/config",
    "shop/a/.GIT/config",
    "shop/../x",
    join(outside, "kept.txt"),
    "shop/out/kept.txt",
    "shop/.env",
  ];
  const change = await s.implement(3, [
    ...paths.flatMap((path) => [
      { name: "read_file", input: { path } },
      { name: "write_file", input: { path, text: "x" } },
    ]),
    { name: "run_command", input: { command: "git status" } },
  ]);

  const { trace } = await db().runAttempt.findFirstOrThrow({ where: { runId: change.runId } });
  expect(trace.toolCalls.map((call) => call.outcome)).toEqual(Array(13).fill("refused"));
  expect(s.model.requests.at(-1).toolResults.join("\n")).not.toContain("TOKEN");
  expect([fingerprint(s.shop.path), fingerprint(outside)]).toEqual(before);
  expect(change).toMatchObject({ state: "empty", patches: [] });
  expect(await s.states(feature)).toMatch(/^PPo/);
});

test("a secret in the sender's note stays out of the ledger", async () => {
  const s = await makeImplementerScene();
  const { runId } = unwrap(await implementGate(s.engineer, { ...s.at, gate: 3, note: 'Drop password = "tr0ub4dor".' }));
  const { data } = await db().ledgerEntry.findFirstOrThrow({ where: { kind: "implementer.sent", subjectId: runId } });
  expect(data.note).toBe('Drop password = "[masked]".');
});

test("edits that cancel out, unfinished work and a failed run submit nothing", async () => {
  const s = await makeImplementerScene();
  const undone = [...writing(ORDER_ENDPOINT), ...writing({ "app.js": SHOP["app.js"] })];
  expect((await s.implement(3, undone)).state).toBe("empty");
  const half = await s.implement(3, implementing(writing(ORDER_ENDPOINT), { finished: false }));
  expect(half).toMatchObject({ state: "unfinished", patches: [{ files: 1 }] });
  const failing = (request) => (request.toolResults.length ? { fault: "bad-key" } : { toolCalls: writing(ORDER_FIX) });
  expect(await s.implement(3, failing)).toMatchObject({ state: "failed", patches: [] });

  expect(await s.states(feature)).toMatch(/^PPo/);
  expect((await s.snapshot())[0].commit).toBe(s.shop.head());
  expect(checkouts()).toEqual([]);
});

test("edits outlive a call that has to be repeated", async () => {
  const s = await makeImplementerScene();
  const replies = [
    { toolCalls: writing(ORDER_ENDPOINT) },
    { fault: "overloaded" },
    { toolCalls: writing(ORDER_FIX) },
    { summary: "Both.", finished: true },
  ];
  const change = await s.implement(3, () => replies.shift());
  expect(s.model.requests[2].message).toMatch(/already changed[^#]+shop\/app\.js/);
  expect(change).toMatchObject({ state: "waiting", patches: [{ files: 2 }] });
  expect((await s.snapshot())[0].commit).toBe(change.patches[0].commit);
  expect(await s.judged("app.js")).toBe(ORDER_ENDPOINT["app.js"]);
});

test("work that is overtaken, cancelled, or whose sender has left, is not submitted", async () => {
  const s = await makeImplementerScene();
  const meanwhile = (happen) => async (request) => {
    if (request.toolResults.length > 0) await happen();
    return implementing(writing(ORDER_ENDPOINT))(request);
  };
  const late = await s.implement(
    3,
    meanwhile(() => s.passThrough(3, feature)),
  );
  expect(late).toMatchObject({ state: "too-late", obstacle: { code: "gate-passed" }, patches: [{ files: 1 }] });

  const cancel = async () => unwrap(await cancelErrand(s.engineer, { runId: (await s.changes())[0].runId }));
  expect(await s.implement(4, meanwhile(cancel))).toMatchObject({ state: "cancelled", patches: [] });

  const leave = async () => unwrap(await removeMember(s.owner, { ...s.at, userId: s.engineer.id }));
  expect(await s.implement(4, meanwhile(leave))).toMatchObject({ state: "too-late", obstacle: { code: "needs-role" } });
  expect(await s.states(feature)).toMatch(/^PPPo/);
  expect(await s.judged("app.js")).toBe(SHOP["app.js"]);
});

test("on a finding it claims the fix, which its sender cannot resolve", async () => {
  const s = await makeImplementerScene();
  const findingId = await s.file({ feature, gate: 3, title: "Anyone can read an order" });
  expect(await outcome(implementGate(s.engineer, { ...s.at, gate: 3 }))).toBe("gate-returned");
  expect(await s.implement(findingId, writing(ORDER_FIX))).toMatchObject({ state: "waiting", finding: "F-1" });
  expect(s.model.requests[0].message).toContain("Anyone can read an order");

  expect(await outcome(implementFix(s.engineer, { findingId }))).toBe("fix-already-claimed");
  const resolved = { findingId, status: "resolved", reason: "Read it." };
  expect(await outcome(judgeFinding(s.engineer, resolved))).toBe("own-fix");
  expect(await outcome(judgeFinding(s.colleague, resolved))).toBe("ok");
});

test("after three returns a person is asked, and it is not sent again until one says so", async () => {
  const s = await makeImplementerScene();
  const cell = { ...s.at, gate: 3 };
  const asked = async (who) =>
    unwrap(await listWaiting(who, {})).waiting.some(({ waits }) => waits.some(({ kind }) => kind === "returns"));
  await s.implement(3, writing({ "try.js": "1" }));
  const findingId = unwrap(await s.judge(3, { feature, met: false, evidence: "No table." })).finding.id;
  for (const text of ["2", "3"]) {
    expect(await asked(s.engineer)).toBe(false);
    await s.implement(findingId, writing({ "try.js": text }));
    unwrap(await judgeFinding(s.colleague, { findingId, status: "open", reason: `Try ${text} has no index.` }));
  }
  expect(s.model.requests.at(-1).message).toContain("Try 2 has no index.");

  expect(await outcome(implementFix(s.owner, { findingId }))).toBe("returns-capped");
  expect([await asked(s.engineer), await asked(s.owner), await asked(s.auditor)]).toEqual([true, true, false]);
  expect(unwrap(await listChanges(s.engineer, cell)).task).toMatchObject({
    asks: true,
    returns: { count: 3, limit: 3 },
  });

  expect(unwrap(await listStops(s.viewer, { ...s.at, heist: "launch" })).stops).toEqual([{ feature, gate: 3 }]);

  unwrap(await setImplementerReturns(s.owner, { ...s.at, returns: 4 }));
  expect(await outcome(letImplementerGoOn(s.engineer, cell))).toBe("returns-left");
  unwrap(await setImplementerReturns(s.owner, { ...s.at, returns: 3 }));
  expect(await outcome(letImplementerGoOn(s.tokens.implement, cell))).toBe("needs-person");
  unwrap(await letImplementerGoOn(s.engineer, cell));
  expect(await asked(s.owner)).toBe(false);
  expect(await outcome(implementFix(s.engineer, { findingId }))).toBe("ok");
});

test("says why it cannot be sent", async () => {
  const bare = await makeGateScene();
  await bare.passThrough(2);
  expect(await outcome(implementGate(bare.engineer, { project: bare.project, feature: "export", gate: 3 }))).toBe(
    "nothing-to-edit",
  );

  const s = await makeImplementerScene();
  const send = (gate) => implementGate(s.engineer, { ...s.at, gate });
  expect(await Promise.all([2, 9, 18, 5].map((gate) => outcome(send(gate))))).toEqual([
    ...Array(3).fill("not-a-code-gate"),
    "gate-waiting",
  ]);
  unwrap(await setSeats(s.owner, { ...s.at, seats: { implementer: { kind: "checklist" } } }));
  expect(await outcome(send(3))).toBe("no-implementer");
  unwrap(await setSeats(s.owner, { ...s.at, seats: { implementer: { kind: "default" } } }));
  expect(await tally([send(3), send(3)])).toEqual({ ok: 1, "implementer-at-work": 1 });
  expect(await outcome(implementFix(s.engineer, { findingId: await s.file({ feature, gate: 1 }) }))).toBe(
    "not-a-code-finding",
  );
});

test("a baseline finding can be sent once a checker has returned it to a feature", async () => {
  const s = await makeImplementerScene();
  const report = Buffer.from(JSON.stringify(sarif([{ rule: "no-eval", path: "orders.js" }])));
  unwrap(await importBaseline(s.auditor, { project: s.project, source: "lint", report }));
  const { id: findingId } = await db().finding.findFirstOrThrow({ where: { projectId: s.projectId } });
  expect(await outcome(implementFix(s.engineer, { findingId }))).toBe("not-a-code-finding");

  unwrap(await amendFinding(s.auditor, { findingId, returnTo: { feature, gate: 8 }, reason: "Same file." }));
  expect(await s.implement(findingId, writing(ORDER_FIX))).toMatchObject({ state: "waiting", finding: "F-1" });
});

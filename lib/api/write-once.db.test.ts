import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { makeBoardScene } from "@/test/board-scene";
import { rest } from "@/test/rest";
import { sarif } from "@/test/sarif";
import { AGENT, seatedHeist } from "@/test/seats";

vi.mock("next/headers", () => import("@/test/request-scope"));
afterEach(() => vi.useRealTimers());

const FINDING = { title: "It leaks", severity: "low", evidence: "Seen.", returnTo: { feature: "export", gate: 8 } };
const HOUR = 3_600_000;

async function send(caller, path, body, key) {
  const reply = await rest(caller, "POST", path, body, { "idempotency-key": key });
  return { status: reply.status, body: await reply.json(), replayed: reply.headers.has("idempotent-replayed") };
}

async function start() {
  const s = await makeBoardScene();
  const P = `/projects/${s.project}`;
  const where = { projectId: s.projectId };
  return {
    ...s,
    P,
    post: (key, body = FINDING, caller = s.engineer) => send(caller, `${P}/findings`, body, key),
    filed: () => db().finding.count({ where }),
    entries: () => db().ledgerEntry.count({ where }),
  };
}

test("a repeat gets the first reply and does nothing, for each caller apart", async () => {
  const { post, filed, entries, tokens, owner } = await start();
  const first = await post("k");
  const before = await entries();
  expect(first).toMatchObject({ status: 201, replayed: false });
  expect(await post("k", Object.fromEntries(Object.entries(FINDING).reverse()))).toEqual({ ...first, replayed: true });
  expect([await filed(), await entries()]).toEqual([1, before]);

  for (const other of [owner, tokens.check, tokens.implement]) await post("k", FINDING, other);
  await post("another");
  expect(await filed()).toBe(5);
});

test("of twins that arrive at once, one does the work and all get its reply", async () => {
  const { P, engineer, post, filed } = await start();
  // The second kind would be refused if it ran twice.
  const addFeature = () => send(engineer, `${P}/heists/launch/features`, { slug: "twin", title: "Twin" }, "f");
  for (const once of [() => post("k"), addFeature]) {
    const replies = await Promise.all(Array.from({ length: 12 }, once));
    expect(replies.filter(({ replayed }) => !replayed)).toHaveLength(1);
    for (const reply of replies) expect(reply).toMatchObject({ status: 201, body: replies[0].body });
  }
  expect(await filed()).toBe(1);
});

test("the same key with another body, route or file is refused, and so is a malformed key", async () => {
  const { P, engineer, post, filed } = await start();
  const scan = (rule, key, source = "lint") =>
    send(engineer, `${P}/features/export/scans?source=${source}`, Buffer.from(JSON.stringify(sarif([{ rule }]))), key);
  await post("k");
  expect((await scan("a", "s")).body.created).toBe(1);
  expect(await scan("a", "s")).toMatchObject({ body: { created: 1 }, replayed: true });
  for (const reply of [
    await post("k", { ...FINDING, severity: "high" }),
    await send(engineer, `${P}/notes`, FINDING, "k"),
    await scan("b", "s"),
    await scan("a", "s", "other"),
  ]) {
    expect(reply).toMatchObject({ status: 422, body: { error: { code: "key-reused" } } });
  }
  for (const key of ["", "k".repeat(256), "é"])
    expect((await post(key)).body.error.code).toBe("not-an-idempotency-key");
  expect(await filed()).toBe(2);
});

test("a refusal leaves the key free", async () => {
  const { post, adopt } = await start();
  const early = { ...FINDING, returnTo: { feature: "later", gate: 8 } };
  expect((await post("k", early)).body.error.code).toBe("no-such-feature");
  await adopt("next", "later");
  expect(await post("k", early)).toMatchObject({ status: 201, replayed: false });
});

test("the change and the key are kept together or not at all", async () => {
  const { post, filed } = await start();
  for (const table of ["IdempotencyKey", "LedgerEntry"]) {
    const [before, check] = [await filed(), table === "LedgerEntry" ? "FALSE" : `"reply" IS NULL`];
    await db().$executeRawUnsafe(`ALTER TABLE "${table}" ADD CONSTRAINT "fault" CHECK (${check}) NOT VALID`);
    const failed = await post(table);
    await db().$executeRawUnsafe(`ALTER TABLE "${table}" DROP CONSTRAINT "fault"`);
    expect([failed.status, await filed()]).toEqual([500, before]);
    expect(await post(table)).toMatchObject({ status: 201, replayed: false });
  }
});

test("a secret that is shown once is repeated only to a caller who may still ask, and is not stored in the clear", async () => {
  const { P, owner } = await start();
  const key = crypto.randomUUID();
  const asks = [
    () => send(owner, `${P}/tokens`, { name: "Nightly", scope: "read" }, key),
    () => send(owner, `${P}/invitations`, { roles: ["viewer"] }, `${key} 2`),
  ];
  for (const ask of asks) {
    const { body } = await ask();
    const token = body.token ?? body.path.split("/").at(-1);
    expect([token.length > 20, (await ask()).body]).toEqual([true, body]);
    const rows = await db().idempotencyKey.findMany();
    const decoded = rows.flatMap(({ reply }) => reply.split(".").map((part) => Buffer.from(part, "base64url")));
    for (const secret of [token, key]) expect(JSON.stringify(rows) + decoded.join()).not.toContain(secret);
  }
  await db().user.update({ where: { id: owner.id }, data: { disabledAt: new Date() } });
  expect((await asks[0]()).status).toBe(401);
});

test("a key is forgotten after 24 hours", async () => {
  const { post, filed } = await start();
  const now = Date.now();
  vi.setSystemTime(now);
  await post("k");
  vi.setSystemTime(now + 24 * HOUR - 1);
  expect((await post("k")).replayed).toBe(true);
  vi.setSystemTime(now + 24 * HOUR);
  expect(await post("k", { ...FINDING, title: "Another" })).toMatchObject({ status: 201, replayed: false });
  expect([await filed(), await db().idempotencyKey.count()]).toEqual([2, 1]);
});

test("where work follows the transaction, its reply is the one that is kept, and a lost one is not made again", async () => {
  const g = await seatedHeist();
  await g.seat({ proposer: AGENT });
  const runId = await g.reach("proposer");
  const claim = () => send(g.tokens.seat, `/runs/${runId}/claim`, {}, "claim");
  const [one, other] = await Promise.all([claim(), claim()]);
  expect([one.status, one.body.prompt.length > 0, other.body]).toEqual([201, true, one.body]);

  // A broken output counts as one of three tries, so a repeat must not spend another.
  const handIn = () =>
    send(g.tokens.seat, `/runs/${runId}/claims/${one.body.claimId}/result`, { output: {} }, "result");
  const first = await handIn();
  expect([first.body.error.code, await handIn()]).toEqual(["sent-back", { ...first, replayed: true }]);

  await db().idempotencyKey.updateMany({ data: { reply: null, createdAt: new Date(Date.now() - HOUR) } });
  expect(await handIn()).toMatchObject({ status: 409, body: { error: { code: "reply-lost" } } });
  expect(await db().runAttempt.count({ where: { runId, claimId: one.body.claimId } })).toBe(1);
});

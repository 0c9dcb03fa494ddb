import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import pg from "pg";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { GET as health } from "@/app/api/health/route";
import { handleSignIn } from "@/lib/api/handle-sign-in";
import { streamEvents } from "@/lib/api/stream-events";
import { unwrap } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import { log } from "@/lib/log";
import { revokeToken } from "@/lib/operations/projects/revoke-token";
import { updateProject } from "@/lib/operations/projects/update-project";
import { query } from "@/test/databases";
import { startHeist } from "@/test/grilling";
import { requestAs } from "@/test/request-scope";
import { rest } from "@/test/rest";
import { makeScene } from "@/test/scene";
import { startProxy } from "@/test/tcp-proxy";
import { db, readDb } from "./client";
import { connectionSettings, prepareConnection } from "./connection";
import { isOutage, outlastOutage } from "./outage";
import { snapshot, transact } from "./transact";
import { warnOfFault } from "./warn-of-fault";

vi.mock("next/headers", () => import("@/test/request-scope"));

const direct = env.databaseUrl;
const proxy = await startProxy(direct);
process.env.DATABASE_URL = proxy.url;
afterEach(async () => {
  proxy.refuse(false);
  await poolsRecover();
});
afterAll(() => proxy.close());

/** A pool may hand out a connection that was cut a moment ago. */
const poolsRecover = () => outlastOutage(() => Promise.all([db().user.count(), readDb().user.count()]));

function goAway() {
  proxy.refuse(true);
  proxy.cut();
}

const failureOf = (work) => work.then(() => null).catch((error) => error);
const SLEEPERS = "FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()";
const terminate = () => query(direct, `SELECT pg_terminate_backend(pid) ${SLEEPERS}`);
const untilSleeping = (count) =>
  expect.poll(() => query(direct, `SELECT ${SLEEPERS}`), { timeout: 30_000 }).toHaveLength(count);

test.each([
  ["reset", () => proxy.cut()],
  ["closed", () => proxy.cut({ reset: false })],
  ["ended by Postgres", terminate],
])("a connection that is %s is known for an outage, and the pools go on", async (_, end) => {
  const slow = (tx) => tx.$executeRaw`SELECT pg_sleep(50)`;
  for (const work of [() => slow(db()), () => transact(({ tx }) => slow(tx)), () => snapshot(slow)]) {
    const failure = failureOf(work());
    await untilSleeping(1);
    await end();
    expect(isOutage(await failure)).toBe(true);
    await terminate();
    await untilSleeping(0);
    await poolsRecover();
  }
});

test("more cut transactions than a pool has connections leave it whole, and none of them wrote", async () => {
  for (let round = 0; round < 12; round++) {
    const cutShort = transact(async ({ tx }) => {
      await tx.user.create({
        data: { name: "Cut", email: "cut@example.test", passwordHash: "", createdAt: new Date() },
      });
      proxy.cut();
    });
    expect(await failureOf(cutShort)).toMatchObject({ digest: "database-away" });
  }
  expect(await transact(({ tx }) => tx.user.count({ where: { name: "Cut" } }))).toBe(0);
});

test("a connection that falls silent is given up, but not one whose query is merely slow", async () => {
  const client = new pg.Client(connectionSettings());
  await client.connect();
  await prepareConnection(client, 1000);
  await client.query("SELECT pg_sleep(3)");
  proxy.freeze();
  expect(isOutage(await failureOf(client.query("SELECT 1")))).toBe(true);
  proxy.cut();
});

test("a fault that repeats is logged once, without the connection's details", () => {
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  for (let count = 0; count < 50; count++) warnOfFault(Object.assign(new Error("lost"), { client: {} }), "it broke");
  expect(warn.mock.calls.map(([{ err }]) => Object.keys(err))).toEqual([[]]);
});

test("other faults are not taken for an outage", async () => {
  expect(isOutage(await failureOf(db().$queryRaw`SELECT 1 / 0`))).toBe(false);
  expect(isOutage(await failureOf(db().$queryRaw`SELECT ${"\nConnection terminated"}::text::int`))).toBe(false);
  expect(isOutage(Object.assign(new Error("aborted"), { code: "ECONNRESET" }))).toBe(false);
});

test("while the database is away the API answers 503 and signs nobody out, and then it works again", async () => {
  const { project, owner, tokens } = await makeScene();
  const salt = "authjs.session-token";
  const cookie = `${salt}=${await encode({ token: { sub: owner.id, sessionEpoch: 0 }, secret: env.secret, salt })}`;
  const calls = [
    () => rest(owner, "GET", `/projects/${project}`),
    () => rest(tokens.read, "GET", `/projects/${project}`),
    () => rest(owner, "PATCH", `/projects/${project}`, { name: "Renamed" }),
    () => health(new Request("http://localhost/api/health")),
    () =>
      requestAs(owner, { path: "/api/auth/session" }, ({ url }) =>
        handleSignIn(new NextRequest(url, { headers: { cookie, host: "localhost" } })),
      ),
  ];
  goAway();
  for (const call of calls) {
    const response = await call();
    expect([response.status, (await response.json()).error.code]).toEqual([503, "database-away"]);
    expect([response.headers.get("retry-after"), response.headers.get("set-cookie")]).toEqual(["2", null]);
  }
  proxy.refuse(false);
  for (const call of calls) expect((await call()).status).toBe(200);
});

async function openStream(caller, project) {
  const reader = (await streamEvents(caller, project, null)).body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel());
  let text = "";
  return async (wanted) => {
    while (!text.includes(wanted)) {
      const { done, value } = await reader.read();
      if (done) throw new Error(`The stream ended after ${text}`);
      text += value;
    }
    return text;
  };
}

test("a stream tells of an outage, stays open, and brings what was written meanwhile", async () => {
  const { project, projectId, viewer } = await makeScene();
  const readUntil = await openStream(viewer, project);
  await readUntil("sequence");
  goAway();
  await readUntil("event: database-away");
  // With no notification, as when another process writes while this one cannot listen.
  await query(direct, `UPDATE "LedgerHead" SET "sequence" = 500 WHERE "projectId" = $1`, [projectId]);
  proxy.refuse(false);
  expect((await readUntil('{"sequence":500}')).match(/^(id|event): .*/gm).slice(1)).toEqual([
    "event: database-away",
    "id: 500",
  ]);
});

test("streams share their reads, and a revoked token's alone ends", async () => {
  const g = await startHeist();
  const streams = [];
  for (let count = 0; count < 20; count++) streams.push(await openStream(g.viewer, g.project));
  const revoked = await openStream(g.tokens.read, g.project);
  async function allFollow() {
    const { sequence } = await db().ledgerHead.findUniqueOrThrow({ where: { projectId: g.projectId } });
    for (const readUntil of streams) await readUntil(`id: ${sequence}\n`);
  }
  unwrap(await revokeToken(g.engineer, { project: g.project, id: g.tokens.read.id }));
  await revoked("event: signed-out");
  await allFollow();

  const checks = vi.spyOn(readDb(), "$transaction");
  onTestFinished(() => checks.mockRestore());
  await g.reply();
  await allFollow();
  expect(checks.mock.calls.length).toBeLessThan(5);

  checks.mockClear();
  streams.push(await openStream(g.auditor, g.project));
  unwrap(await updateProject(g.owner, { project: g.project, name: "Renamed" }));
  await allFollow();
  expect(checks, "one who joins is checked once").toHaveBeenCalledTimes(1);
});

async function attemptsOfOneRun(seatFor) {
  const g = await startHeist();
  await g.reply();
  const { id: runId } = await g.liveRun();
  await g.workOne(seatFor(g));
  const attempts = await db().runAttempt.findMany({ where: { runId }, orderBy: { number: "asc" } });
  const logged = await db().ledgerEntry.count({ where: { subjectId: runId, kind: "run.attempt-ended" } });
  return { outcomes: attempts.map(({ outcome }) => outcome), logged, calls: g.requests.length };
}

test("a reply that comes during an outage is kept, and the seat is not called again", async () => {
  const run = await attemptsOfOneRun((g) => async (request) => {
    goAway();
    setTimeout(() => proxy.refuse(false), 1500);
    return g.scripted(request);
  });
  expect(run).toEqual({ outcomes: ["accepted"], logged: 0, calls: 1 });
});

test("an attempt whose commit went unheard is recorded once, and the run goes on", async () => {
  const run = await attemptsOfOneRun((g) => async (request) => {
    if (g.requests.length > 1) return g.scripted(request);
    void proxy.cutAtReply("COMMIT");
    return { failure: { code: "overloaded", detail: null } };
  });
  expect(run).toEqual({ outcomes: ["overloaded", "accepted"], logged: 1, calls: 2 });
});

test("an outage in the middle of a seat's work does not fail the run", async () => {
  const g = await startHeist();
  await g.reply();
  const { id } = await g.liveRun();
  const interrupted = async ({ watch }) => {
    goAway();
    await watch.mayGoOn().finally(() => proxy.refuse(false));
    throw new Error("The outage went unnoticed.");
  };
  expect(isOutage(await failureOf(g.workOne(interrupted)))).toBe(true);
  await outlastOutage(() => g.workOne());
  expect(await db().agentRun.findUnique({ where: { id } })).toMatchObject({ status: "accepted" });
});

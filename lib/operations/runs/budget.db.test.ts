import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { WORKER_QUEUE } from "@/lib/db/run-queue";
import { unwrap } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import { attach } from "@/test/attach";
import { refusalOf, startHeist } from "@/test/grilling";
import { startModelHeist } from "@/test/model-heist";
import { firstReplies, grillingScript } from "@/test/model-server/grilling-script";
import { IDEA_QUESTIONS } from "@/test/model-server/scripted-outputs";
import { USAGE } from "@/test/model-server/wire-formats";
import { listWaiting } from "../home/list-waiting";
import { beginAttempt } from "./begin-attempt";
import { setBudget } from "./set-budget";
import { cancelRun } from "./steer-run";

vi.spyOn(log, "warn").mockImplementation(() => {});

const CALL = USAGE.inputTokens + USAGE.outputTokens;
const budgetOf = async (g) => (await g.heist()).budget;
const limit = async (g, tokens) => unwrap(await setBudget(g.don, { ...g.address, tokens }));
const jobsOf = async (runId) =>
  (await db().$queryRaw`SELECT 1 FROM pgboss.job WHERE name = ${WORKER_QUEUE} AND data->>'runId' = ${runId}`).length;

test("only the Don sets the budget, within its limits", async () => {
  const g = await startHeist();
  expect(await budgetOf(g)).toEqual({ limit: 2_000_000, used: 0, estimated: false, paused: false });
  expect(refusalOf(await setBudget(g.admin, { ...g.address, tokens: 5000 }))).toBe("not-the-don");
  expect(refusalOf(await setBudget(g.don, { ...g.address, tokens: 0 }))).toBe("below-limit");
  expect(refusalOf(await setBudget(g.don, { ...g.address, tokens: 3e9 }))).toBe("above-limit");
  expect(await limit(g, 5000)).toMatchObject({ limit: 5000 });
});

test("a spent budget pauses the heist before a call, until it is raised above what is used", async () => {
  const g = await startModelHeist("anthropic");
  await limit(g, 1000);
  await g.reply();
  await g.run();
  await g.reply();
  const paused = await g.run();
  await g.run();

  expect(paused).toMatchObject({ status: "paused", attempts: [] });
  expect(g.model.requests).toHaveLength(1);
  expect((await g.conversation()).progress.pausedBy).toEqual({
    limit: 1000,
    used: CALL,
    estimated: false,
    paused: true,
  });
  expect(await db().ledgerEntry.count({ where: { heistId: g.id, kind: "run.paused" } })).toBe(1);
  expect(unwrap(await listWaiting(g.don, {})).waiting).toMatchObject([{ waits: [{ kind: "stalled" }] }]);

  expect(await limit(g, CALL)).toMatchObject({ paused: true });
  expect(await jobsOf(paused.id)).toBe(1);
  expect(await limit(g, CALL + 1)).toMatchObject({ paused: false });
  await limit(g, CALL + 2);
  expect(await jobsOf(paused.id)).toBe(2);

  expect(await g.run()).toMatchObject({ id: paused.id, status: "accepted" });
  expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[1].prompt);
});

test("it pauses between tool steps as often as it must, and resumes with what was read", async () => {
  const read = (n) => ({ toolCalls: [{ name: "read_file", input: { path: `shed/${n}.md` } }] });
  const g = await startModelHeist("google", (request) =>
    request.role === "proposer" && request.toolResults.length < 4
      ? read(request.toolResults.length)
      : grillingScript()(request),
  );
  await attach(g, "shed", { "0.md": "saw", "1.md": "drill", "2.md": "rake", "3.md": "ladder" });
  await g.playUntil("proposer");

  for (let step = 0; step < 4; step++) {
    await limit(g, (await budgetOf(g)).used + 1);
    expect(await g.run()).toMatchObject({ status: "paused" });
  }
  await limit(g, 1_000_000);
  const run = await g.run();

  expect(run.attempts.map(({ outcome }) => outcome)).toEqual(["paused", "paused", "paused", "paused", "accepted"]);
  expect(run.inputTokens + run.outputTokens).toBe(5 * CALL);
  expect(g.model.requests.at(-1).toolResults).toEqual(["saw", "drill", "rake", "ladder"]);
});

test("the checklist costs nothing, so no budget holds it", async () => {
  const g = await startModelHeist("openai");
  await limit(g, 1000);
  await g.reply();
  await g.run();
  await g.reply();
  vi.stubEnv("SEKISHO_MODEL", undefined);
  expect(await g.run()).toMatchObject({ status: "accepted", seat: "checklist" });
});

test("a failed attempt counts, and a call that was turned away does not", async () => {
  const g = await startModelHeist(
    "openai",
    firstReplies("orchestrator", [{ fault: "overloaded" }, { fault: "cut-off" }]),
  );
  await g.reply();
  await g.run();
  expect(await budgetOf(g)).toMatchObject({ used: CALL, estimated: false });
});

test("a cancelled call counts, by estimate", async () => {
  const g = await startModelHeist("anthropic", async () => {
    unwrap(await cancelRun(g.don, { runId: (await g.liveRun()).id }));
    return { fault: "stall" };
  });
  await g.reply();
  const run = await g.run();

  expect(run).toMatchObject({ status: "cancelled", estimated: true, attempts: [{ outcome: "outdated" }] });
  expect(run.inputTokens).toBeGreaterThan(1000);
  expect(await budgetOf(g)).toMatchObject({ used: run.inputTokens + run.outputTokens, estimated: true });
});

test("an outdated attempt that returns late changes nothing but the count", async () => {
  const g = await startModelHeist("openai", async (request) => {
    await beginAttempt((await g.liveRun()).id, { seat: "model", model: "another" });
    return grillingScript()(request);
  });
  await g.reply();
  const run = await g.run();

  expect(run).toMatchObject({ status: "running", attempts: [{ outcome: "interrupted" }, { outcome: "running" }] });
  expect(await db().question.count({ where: { runId: run.id } })).toBe(0);
  expect((await budgetOf(g)).used).toBeGreaterThan(1000);
});

test("a server that reports no usage is estimated", async () => {
  const g = await startModelHeist("openai-compatible", (request) => ({
    fault: "end-early",
    text: JSON.stringify(grillingScript()(request)),
  }));
  await g.reply();
  const run = await g.run();

  expect(run).toMatchObject({ status: "accepted", estimated: true });
  expect(run.inputTokens).toBeGreaterThan(g.model.requests[0].message.length / 4);
  expect(run.outputTokens).toBeGreaterThan(JSON.stringify(IDEA_QUESTIONS).length / 4);
});

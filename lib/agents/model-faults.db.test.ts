import { describe, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import { PROVIDERS } from "@/lib/models/model-choice";
import { retryRun } from "@/lib/operations/runs/steer-run";
import { startModelHeist } from "@/test/model-heist";
import { firstReplies, grillingScript } from "@/test/model-server/grilling-script";
import { IDEA_QUESTIONS } from "@/test/model-server/scripted-outputs";
import { modelSeat } from "./model-seat";

vi.spyOn(log, "warn").mockImplementation(() => {});

const outcomesOf = ({ attempts }) => attempts.map(({ outcome }) => outcome);
const http = (status, error, headers = {}) => ({ fault: "http", status, body: { error }, headers });
const events = (...list) => ({
  fault: "http",
  status: 200,
  headers: { "content-type": "text/event-stream" },
  body: list.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""),
});

async function opening(provider, script) {
  const g = await startModelHeist(provider, script);
  await g.reply();
  return g;
}

const faulty = (provider, ...replies) => opening(provider, firstReplies("orchestrator", replies));

/** The checklist has questions of its own, so this one shows that the model wrote it. */
const expectModelsQuestion = async (g) => expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[0].prompt);

async function expectStopped(g, run, failure) {
  expect(run).toMatchObject({ status: "failed", seat: "model", failure });
  expect(await g.turn()).toMatchObject({ state: "stalled", failure });
  expect(await g.liveRun()).toBeNull();
  expect(await g.question()).toBeNull();

  unwrap(await retryRun(g.don, { runId: run.id }));
  expect(await g.run()).toMatchObject({ status: "accepted", seat: "model" });
  await expectModelsQuestion(g);
}

/** What in a schema a strict server would refuse. */
function looseness(node) {
  if (typeof node !== "object" || node === null) return [];
  const isOpen = node.type === "object" && node.additionalProperties !== false;
  const optional =
    node.type === "object" ? Object.keys(node.properties).filter((key) => !node.required.includes(key)) : [];
  return [...(isOpen ? ["additionalProperties"] : []), ...optional, ...Object.values(node).flatMap(looseness)];
}

describe.each(PROVIDERS)("%s", (provider) => {
  test("waits as long as a 429 asks, and then goes on", async () => {
    const retryInfo = { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "37s" };
    const limited =
      provider === "google"
        ? http(429, { code: 429, message: "Quota exceeded.", status: "RESOURCE_EXHAUSTED", details: [retryInfo] })
        : http(429, { type: "rate_limit_error", message: "Slow down." }, { "retry-after": "37" });
    const g = await faulty(provider, limited);
    expect(outcomesOf(await g.run())).toEqual(["rate-limited", "accepted"]);
    expect(g.waits).toEqual([37]);
    await expectModelsQuestion(g);
  });

  test("backs off from an overload, a 5xx and an empty reply", async () => {
    const g = await faulty(provider, { fault: "overloaded" }, { fault: "server-error" }, "");
    expect(outcomesOf(await g.run())).toEqual(["overloaded", "overloaded", "empty", "accepted"]);
    expect(g.waits).toEqual([1, 2, 4]);
    await expectModelsQuestion(g);
  });

  test("hangs up on a stream that stalls, and tries again", async () => {
    const g = await faulty(provider, { fault: "stall" });
    const limits = [{ chunkMs: 50 }];
    const seat = (request) => modelSeat(g.model.choice(provider), { timeouts: limits.shift() })(request);
    const run = await g.run({ chosen: { name: { seat: "model", model: provider }, seat } });
    expect(outcomesOf(run)).toEqual(["stalled", "accepted"]);
    await expectModelsQuestion(g);
  });

  test("ends visibly when a passing fault does not pass", async () => {
    const g = await faulty(provider, { fault: "stream-error" }, { fault: "drop" }, "", { fault: "rate-limited" });
    const run = await g.run();
    expect(outcomesOf(run)).toEqual(["overloaded", "unreachable", "empty", "rate-limited"]);
    await expectStopped(g, run, { code: "rate-limited" });
  });

  test.each([
    ["bad-key", { code: "key-refused", detail: "SEKISHO_MODEL_API_KEY" }],
    ["no-model", { code: "model-unknown", detail: "SEKISHO_MODEL" }],
    ["cut-off", { code: "cut-off" }],
    ["refusal", { code: "refused" }],
    ["too-large", { code: "too-large" }],
  ])("stops at once on %s, until the Don tries again", async (fault, failure) => {
    const g = await faulty(provider, { fault });
    const run = await g.run();
    expect(g.model.requests).toHaveLength(1);
    await expectStopped(g, run, failure);
  });

  test("works with a server that has no structured output", async () => {
    const inProse = (request) => `Here it is:\n\`\`\`json\n${JSON.stringify(grillingScript()(request))}\n\`\`\``;
    const refusal = http(400, { message: "response_format with a JSON schema is not supported" });
    const g = await opening(provider, (request) => (request.schema ? refusal : inProse(request)));
    expect((await g.run()).attempts).toMatchObject([{ outcome: "accepted", calls: 2, without: ["schema"] }]);
    await expectModelsQuestion(g);
  });

  test("takes a Grilling through a server that demands strict schemas", async () => {
    const g = await startModelHeist(provider, (request) =>
      request.schema && looseness(request.schema).length === 0
        ? grillingScript()(request)
        : http(400, { message: "Only strict output is served." }),
    );
    await g.playUntil();
    const { conclusions, runs } = await g.heist();
    expect(conclusions).not.toBeNull();
    for (const { id } of runs) expect((await g.record(id)).attempts).toMatchObject([{ calls: 1, without: [] }]);
  });
});

test.each([
  [
    "openai",
    "provider-error",
    http(429, { type: "rate_limit_error", code: "credit_balance_exhausted", message: "Add credits." }),
  ],
  ["openai", "too-large", http(429, { code: "rate_limit_exceeded", message: "Request too large for gpt-5 (TPM)." })],
  ["google", "refused", events({ promptFeedback: { blockReason: "PROHIBITED_CONTENT" } })],
  [
    "google",
    "rate-limited",
    http(429, {
      code: 429,
      message: "Quota",
      details: [{ violations: [{ quotaId: "RequestsPerDay" }] }, { retryDelay: "9s" }],
    }),
  ],
  [
    "anthropic",
    "too-large",
    events(
      { type: "message_start", message: { id: "msg_1", role: "assistant", usage: { input_tokens: 9 } } },
      { type: "message_delta", delta: { stop_reason: "model_context_window_exceeded" }, usage: { output_tokens: 1 } },
      { type: "message_stop" },
    ),
  ],
])("%s's own form of %s is not retried", async (provider, code, reply) => {
  const g = await faulty(provider, reply);
  const run = await g.run();
  expect(g.model.requests).toHaveLength(1);
  await expectStopped(g, run, { code });
});

test("a wait is spent in the queue, and the seat is chosen again after it", async () => {
  const g = await startModelHeist("anthropic", () => ({
    fault: "http",
    status: 429,
    body: {},
    headers: { "retry-after": "37" },
  }));
  await g.reply();

  const { id } = await g.run({ wait: undefined });

  const jobs = await db().$queryRaw`
    SELECT round(extract(epoch FROM start_after - created_on))::int AS seconds FROM pgboss.job WHERE data ->> 'runId' = ${id}`;
  expect(jobs).toContainEqual({ seconds: 37 });
  vi.stubEnv("SEKISHO_MODEL", "nobody:nothing");
  await g.run();
  expect(g.model.requests).toHaveLength(1);
  expect(await g.turn()).toMatchObject({ failure: { code: "model-setting" } });
});

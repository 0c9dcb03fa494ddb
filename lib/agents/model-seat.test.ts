import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkOutput } from "@/lib/domain/grilling/check-output";
import { log } from "@/lib/log";
import { PROVIDERS } from "@/lib/models/model-choice";
import { startModelServer } from "@/test/model-server/model-server";
import { IDEA_QUESTIONS, PROPOSAL } from "@/test/model-server/scripted-outputs";
import { briefOf, DOSSIER } from "@/test/model-server/tool-library";
import { USAGE } from "@/test/model-server/wire-formats";
import { modelSeat } from "./model-seat";

const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
const proposer = briefOf({ role: "proposer", task: null, step: "proposal" });
const never = () => new Promise(() => {});

async function seated(provider, reply, { choice = {}, ...options } = {}) {
  const server = await startModelServer({ reply: typeof reply === "function" ? reply : () => reply });
  onTestFinished(server.close);
  const seat = modelSeat({ ...server.choice(provider), ...choice }, options);
  const ask = (request = {}) =>
    seat({ brief: proposer, repair: null, signal: new AbortController().signal, ...request });
  return { ...server, ask };
}

describe.each(PROVIDERS)("%s", (provider) => {
  const key = {
    anthropic: "ANTHROPIC_API_KEY",
    openai: "OPENAI_API_KEY",
    google: "GOOGLE_GENERATIVE_AI_API_KEY",
    "openai-compatible": "SEKISHO_MODEL_API_KEY",
  }[provider];

  test("returns the output with its usage and the prompt's hash", async () => {
    const { ask, requests } = await seated(provider, PROPOSAL);
    expect(await ask()).toEqual({ output: PROPOSAL, ...USAGE, promptHash: expect.stringMatching(/^[0-9a-f]{64}$/) });
    expect(requests).toMatchObject([{ provider, role: "proposer", task: null, step: "proposal", isRepair: false }]);
    expect(requests[0].schema.required).toEqual(Object.keys(PROPOSAL));
    expect(requests[0].instructions).toContain("You are the Proposer");
    expect(requests[0].message).toContain(DOSSIER);
    expect(JSON.stringify(requests[0].headers)).toContain("not-a-real-key");
  });

  test("writes for a Japanese project", async () => {
    const output = { ...PROPOSAL, overview: "会員は金曜の夜まで、𠮷田町の工具を予約できます。".repeat(20) };
    const { ask, requests } = await seated(provider, output);
    expect(await ask({ brief: { ...proposer, language: "ja" } })).toMatchObject({ output });
    expect(requests[0].instructions).toContain("**Japanese**");
  });

  test("hands back an output that breaks the schema, and sends its problems for repair", async () => {
    const broken = { ...PROPOSAL, overview: "A first try.", decisions: [] };
    const { ask, requests } = await seated(provider, ({ isRepair }) => (isRepair ? PROPOSAL : broken));
    const { output } = await ask();
    expect(output).toEqual(broken);

    const { problems } = checkOutput(proposer, output);
    expect(await ask({ repair: { output, problems } })).toMatchObject({ output: PROPOSAL });
    expect(requests[1].message).toContain("A first try.");
    expect(requests[1].message).toContain(`decisions: ${problems[0].message}`);
  });

  test("hands back text that is not JSON", async () => {
    const { ask } = await seated(provider, "I would print a list.");
    expect(await ask()).toMatchObject({ output: "I would print a list." });
  });

  test.each([
    [{ fault: "rate-limited" }, { code: "rate-limited", retryAfterSeconds: 1 }],
    [{ fault: "overloaded" }, { code: "overloaded" }],
    [{ fault: "server-error" }, { code: "overloaded", detail: expect.stringContaining("HTTP 500") }],
    [
      { fault: "http", status: 502, body: "<html>Bad Gateway</html>" },
      { code: "overloaded", detail: "HTTP 502" },
    ],
    [{ fault: "stream-error" }, { code: "overloaded" }],
    [{ fault: "stream-error", text: "" }, { code: "overloaded" }],
    [{ fault: "bad-key" }, { code: "key-refused", detail: key }],
    [{ fault: "no-model" }, { code: "model-unknown", detail: "SEKISHO_MODEL" }],
    [{ fault: "too-large" }, { code: "too-large" }],
    [{ fault: "http", status: 413, body: "" }, { code: "too-large" }],
    [{ fault: "unpaid" }, { code: "provider-error", detail: expect.stringMatching(/billing|quota|402/) }],
    [{ fault: "cut-off" }, { code: "cut-off" }],
    [{ fault: "refusal" }, { code: "refused" }],
    [{ fault: "drop" }, { code: "unreachable" }],
    [{ fault: "end-early" }, { code: "unreachable" }],
    [
      { fault: "http", status: 200, body: "<html>Welcome</html>" },
      { code: "unreachable", detail: "SEKISHO_MODEL_BASE_URL" },
    ],
    [" \n", { code: "empty" }],
  ])("%j fails as %j, after one request", async (reply, failure) => {
    const { ask, requests } = await seated(provider, reply);
    const result = await ask();
    expect(result.failure).toMatchObject(failure);
    expect(JSON.stringify(result)).not.toContain("Half a");
    expect(requests).toHaveLength(1);
  });

  test("counts the tokens of a reply that was cut off", async () => {
    const { ask } = await seated(provider, { fault: "cut-off" });
    expect(await ask()).toMatchObject(USAGE);
  });

  test.each([
    ["before the headers", never, { firstChunkMs: 50 }],
    ["before the first word", { fault: "stall", text: "" }, { firstChunkMs: 50 }],
    ["half-way", { fault: "stall" }, { chunkMs: 50 }],
    ["past the limit for a whole reply", { fault: "stall" }, { totalMs: 50 }],
  ])("gives up on a stall %s", async (_, reply, timeouts) => {
    const { ask } = await seated(provider, reply, { timeouts });
    expect((await ask()).failure).toEqual({ code: "stalled", detail: null });
  });

  test("stops when the run is cancelled", async () => {
    const run = new AbortController();
    const { ask } = await seated(provider, () => {
      run.abort();
      return never();
    });
    expect((await ask({ signal: run.signal })).failure.code).toBe("interrupted");
  });

  test("names the address when the server has gone", async () => {
    const server = await startModelServer({ reply: () => PROPOSAL });
    await server.close();
    const { ask } = await seated(provider, PROPOSAL, { choice: { baseUrl: server.url } });
    expect((await ask()).failure).toEqual({ code: "unreachable", detail: "SEKISHO_MODEL_BASE_URL: ECONNREFUSED" });
  });

  test("names the address when its path is wrong", async () => {
    const { url } = await seated(provider, PROPOSAL);
    const { ask } = await seated(provider, PROPOSAL, { choice: { baseUrl: `${url}/wrong` } });
    expect((await ask()).failure).toEqual({ code: "model-setting", detail: "SEKISHO_MODEL_BASE_URL" });
  });

  test("names a missing key", async () => {
    const { ask, requests } = await seated(provider, { fault: "bad-key" }, { choice: { apiKey: null } });
    expect((await ask()).failure).toEqual({ code: "key-missing", detail: key });
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(
      provider === "openai-compatible" ? [undefined] : [],
    );
  });

  test("shows nothing that an error echoes, and logs it without the key", async () => {
    const { prompt } = IDEA_QUESTIONS[0];
    const error = { message: `Key not-a-real-key cannot send: ${prompt}`, type: prompt, status: prompt, code: 409 };
    const { ask } = await seated(provider, { fault: "http", status: 409, body: { type: "error", error } });
    expect((await ask()).failure).toEqual({ code: "provider-error", detail: "HTTP 409" });
    expect(warn.mock.lastCall[0].said).toContain("Key [key] cannot send");
    expect(JSON.stringify(warn.mock.lastCall)).not.toContain("not-a-real-key");
  });

  test("asks again without the schema when the server refuses it", async () => {
    const refusal = { fault: "http", status: 400, body: { error: { message: "This model takes no JSON schema." } } };
    const fenced = `Here it is:\n\`\`\`json\n${JSON.stringify(PROPOSAL)}\n\`\`\``;
    const { ask, requests } = await seated(provider, ({ schema }) => (schema ? refusal : fenced));
    expect(await ask()).toMatchObject({ output: PROPOSAL });
    expect(requests).toHaveLength(2);
    expect(requests[1].instructions).toContain('"constitutionFit":{');
  });
});

test("marks the stable part of the brief for Anthropic's cache", async () => {
  const { ask, requests } = await seated("anthropic", PROPOSAL);
  await ask();
  expect(requests[0].body.messages[0].content).toEqual([
    { type: "text", text: expect.stringContaining(DOSSIER), cache_control: { type: "ephemeral" } },
    { type: "text", text: expect.stringContaining("# Your turn") },
  ]);
});

test("gets the output through a tool from an Anthropic model with no structured output", async () => {
  const { ask, requests } = await seated("anthropic", PROPOSAL, { choice: { model: "claude-sonnet-4-20250514" } });
  expect(await ask()).toMatchObject({ output: PROPOSAL });
  expect(requests[0].body.tools).toMatchObject([{ name: "json" }]);
});

test.each(["anthropic", "google"])("adds the version to an address for %s that has none", async (provider) => {
  const { url } = await seated(provider, PROPOSAL);
  const { ask } = await seated(provider, "unused", { choice: { baseUrl: url.replace("/v1", "/") } });
  expect(await ask()).toMatchObject({ output: PROPOSAL });
});

test("asks OpenAI for strict output, and not to store it", async () => {
  const { ask, requests } = await seated("openai", PROPOSAL);
  await ask();
  expect(requests[0].body).toMatchObject({ store: false, text: { format: { strict: true } } });
});

test("sends a compatible server the simplest request after any 400, and only once", async () => {
  const { ask, requests } = await seated("openai-compatible", { fault: "http", status: 400, body: "Bad Request" });
  expect((await ask()).failure).toEqual({ code: "provider-error", detail: "HTTP 400" });
  expect(requests).toHaveLength(2);
  expect(Object.keys(requests[1].body).sort()).toEqual(["messages", "model", "stream"]);
  expect(requests[1].body.messages[1].content).toBeTypeOf("string");
});

test("takes the reply of a compatible server that does not stream", async () => {
  const choices = [
    { index: 0, message: { role: "assistant", content: JSON.stringify(PROPOSAL) }, finish_reason: "stop" },
  ];
  const body = { choices, usage: { prompt_tokens: 7, completion_tokens: 5 } };
  const { ask } = await seated("openai-compatible", { fault: "http", status: 200, body });
  expect(await ask()).toMatchObject({ output: PROPOSAL, inputTokens: 7, outputTokens: 5 });
});

test("takes a whole output from a compatible server that never says it has finished", async () => {
  const { ask } = await seated("openai-compatible", { fault: "end-early", text: JSON.stringify(PROPOSAL) });
  expect(await ask()).toMatchObject({ output: PROPOSAL });
});

test.each([
  [{ "retry-after": "2.5" }, 3],
  [{ "retry-after": "9", "retry-after-ms": "1500" }, 2],
  [{ "retry-after": "Tue, 01 Jan 2030 00:00:30 GMT" }, 30],
  [{ "retry-after": "Mon, 01 Jan 2029 00:00:00 GMT" }, 0],
  [{ "retry-after": "soon" }, undefined],
])("reads the wait that a server asks for (%#)", async (headers, seconds) => {
  vi.setSystemTime("2030-01-01T00:00:00Z");
  onTestFinished(() => vi.useRealTimers());
  const { ask } = await seated("openai-compatible", { fault: "http", status: 429, body: "", headers });
  expect((await ask()).failure).toEqual({ code: "rate-limited", detail: "HTTP 429", retryAfterSeconds: seconds });
});

test("calls no model when a prompt file is missing", async () => {
  const { ask, requests } = await seated("openai", PROPOSAL, { promptFolder: import.meta.dirname });
  expect(await ask()).toEqual({ failure: { code: "internal", detail: "prompts/proposer.md cannot be read" } });
  expect(requests).toEqual([]);
});

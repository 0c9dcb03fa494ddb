import { describe, expect, onTestFinished, test, vi } from "vitest";
import { log } from "@/lib/log";
import { PROVIDERS } from "@/lib/models/model-choice";
import { TOOL_LIMITS } from "@/lib/models/tool-session";
import { MOST_REPLY_CHARACTERS } from "@/lib/workspace/tools";
import { readingFirst } from "@/test/model-server/grilling-script";
import { startModelServer } from "@/test/model-server/model-server";
import { PROPOSAL } from "@/test/model-server/scripted-outputs";
import { briefOf } from "@/test/model-server/tool-library";
import { THOUGHT_SIGNATURE, USAGE } from "@/test/model-server/wire-formats";
import { readerOf } from "@/test/snapshot";
import { modelSeat } from "./model-seat";

vi.spyOn(log, "warn").mockImplementation(() => {});

const README = "Members borrow tools on Saturdays.";
const FILES = { "README.md": README, "long.txt": `${"x".repeat(99)}\n`.repeat(400) };
const read = (path) => ({ name: "read_file", input: { path, from: null } });
const error = (status, message) => ({ fault: "http", status, body: { error: { message } } });

async function propose(provider, reply, { choice = {}, earlier = [] } = {}) {
  const server = await startModelServer({ reply });
  onTestFinished(server.close);
  const traces = [];
  const result = await modelSeat({ ...server.choice(provider), ...choice })({
    brief: briefOf({ role: "proposer", task: null, step: "proposal" }),
    repair: null,
    signal: new AbortController().signal,
    reader: await readerOf({ shop: FILES }),
    watch: { earlier, report: async (trace) => traces.push(trace), mayGoOn: async () => true },
  });
  return { result, requests: server.requests, traces, trace: traces.at(-1) };
}

describe.each(PROVIDERS)("%s", (provider) => {
  test("lists, reads and searches with the three tools, then answers", async () => {
    const calls = [
      { name: "list_files", input: { path: "shop" } },
      read("shop/README.md"),
      { name: "search_files", input: { query: "saturdays", path: null } },
    ];
    const { result, requests, traces, trace } = await propose(
      provider,
      readingFirst(calls, () => PROPOSAL),
    );

    expect(result).toMatchObject({
      output: PROPOSAL,
      inputTokens: 2 * USAGE.inputTokens,
      outputTokens: 2 * USAGE.outputTokens,
    });
    expect(requests[0].tools.map(({ name }) => name)).toEqual(["list_files", "read_file", "search_files"]);
    for (const { schema } of requests[0].tools) {
      expect(schema).toMatchObject({ additionalProperties: false, required: Object.keys(schema.properties) });
      expect(JSON.stringify(schema)).not.toMatch(/"(default|maxLength|minimum)"/);
    }
    expect(requests[0].schema !== null).toBe(provider === "anthropic" || provider === "openai");
    expect(requests[1].toolResults).toEqual([
      expect.stringContaining("shop/long.txt"),
      README,
      `shop/README.md:1: ${README}`,
    ]);
    expect(requests[1].message).toBe(requests[0].message);
    expect(trace).toMatchObject({ calls: 2, estimated: false, without: [], activity: { doing: "writing" } });
    expect(trace.toolCalls.map(({ path, outcome }) => [path, outcome])).toEqual([
      ["shop", "done"],
      ["shop/README.md", "done"],
      [null, "done"],
    ]);
    expect(traces.map(({ activity }) => activity)).toContainEqual({
      doing: "reading",
      tool: "read_file",
      path: "shop/README.md",
    });
  });

  test("tells the model of an unknown tool or bad arguments, and goes on", async () => {
    const calls = [
      { name: "write_file", input: {} },
      { name: "read_file", input: { path: 7 } },
      { name: "read_file", input: '{"path": "shop/REA' },
      read("shop/gone.md"),
    ];
    const { result, requests, trace } = await propose(
      provider,
      readingFirst(calls, () => PROPOSAL),
    );
    expect(result.output).toEqual(PROPOSAL);
    expect(requests[1].toolResults).toEqual(
      ["no such tool", "input was refused", "input was refused", "has no file"].map((words) =>
        expect.stringContaining(words),
      ),
    );
    expect(trace.toolCalls).toMatchObject(calls.map(() => ({ outcome: "refused", path: null })));
  });

  const readsWhileItMay = (toolCalls) => (request) => (request.tools.length > 0 ? { toolCalls } : PROPOSAL);

  test("must answer after the last step, held to the schema", async () => {
    const { result, requests } = await propose(provider, readsWhileItMay([read("shop/README.md")]));
    expect(result.output).toEqual(PROPOSAL);
    expect(requests).toHaveLength(TOOL_LIMITS.steps + 1);
    expect(requests.at(-1)).toMatchObject({ tools: [], schema: expect.any(Object) });
    expect(requests.at(-1).toolResults).toEqual(Array(TOOL_LIMITS.steps).fill(README));
  });

  test("must answer once it has read its fill", async () => {
    const { result, requests } = await propose(provider, readsWhileItMay(Array(9).fill(read("shop/long.txt"))));
    expect(result.output).toEqual(PROPOSAL);
    expect(requests).toHaveLength(3);
    expect(requests[1].toolResults[TOOL_LIMITS.callsInStep]).toContain("was not run");
    expect(requests[2].toolResults.join("").length).toBeLessThan(TOOL_LIMITS.characters + MOST_REPLY_CHARACTERS);
  });

  test("ends when it calls tools that are no longer offered", async () => {
    const { result, requests } = await propose(provider, () => ({ toolCalls: [read("shop/README.md")] }));
    expect(result.failure.code).toBe("empty");
    expect(requests).toHaveLength(TOOL_LIMITS.steps + 1);
  });

  test("gives up half its reading when that overfills the context", async () => {
    const calls = [read("shop/README.md"), read("shop/long.txt")];
    const script = readingFirst(calls, ({ toolResults }) =>
      toolResults.length > 1 ? { fault: "too-large" } : PROPOSAL,
    );
    const { result, requests } = await propose(provider, script);
    expect(result.output).toEqual(PROPOSAL);
    expect(requests.at(-1).toolResults).toEqual([README]);
  });

  test("counts the steps before a fault, and a later attempt starts with what they read", async () => {
    const calls = [read("shop/README.md")];
    const first = await propose(
      provider,
      readingFirst(calls, () => ({ fault: "overloaded" })),
    );
    expect(first.result).toMatchObject({ failure: { code: "overloaded" }, ...USAGE });

    const second = await propose(
      provider,
      readingFirst(calls, () => PROPOSAL),
      { earlier: first.trace.toolCalls },
    );
    expect(second.requests).toMatchObject([{ toolResults: [README] }]);
  });

  test("is asked again without tools when it stops with nothing", async () => {
    const { result, requests } = await propose(provider, ({ tools }) => (tools.length > 0 ? " " : PROPOSAL));
    expect(result.output).toEqual(PROPOSAL);
    expect(requests).toHaveLength(2);
  });

  test("answers from the brief where the server takes no tools, and the trace says so", async () => {
    const refusal = error(400, "This model does not support tools");
    const { result, requests, trace } = await propose(provider, ({ tools }) => (tools.length > 0 ? refusal : PROPOSAL));
    expect(result.output).toEqual(PROPOSAL);
    expect(requests[1].schema).not.toBeNull();
    expect(trace.without).toEqual(["tools"]);
  });

  test("keeps its tools where the server takes no schema", async () => {
    const reading = readingFirst([read("shop/README.md")], () => PROPOSAL);
    const script = (request) => (request.schema ? error(400, "No JSON schema with tools.") : reading(request));
    const { result, requests } = await propose(provider, script);
    expect(result.output).toEqual(PROPOSAL);
    expect(requests.at(-1).toolResults).toEqual([README]);
  });
});

test.each([
  error(500, "tools param requires --jinja flag"),
  error(400, '"auto" tool choice requires --enable-auto-tool-choice'),
  error(404, "No endpoints found that support tool use."),
  error(400, "Bad Request"),
])("a compatible server that refuses tools with %j is asked without them", async (refusal) => {
  const { result } = await propose("openai-compatible", ({ tools }) => (tools.length > 0 ? refusal : PROPOSAL));
  expect(result.output).toEqual(PROPOSAL);
});

test.each(["google", "openai-compatible"])("%s is held to the schema after it ends in prose", async (provider) => {
  const script = readingFirst([read("shop/README.md")], ({ schema }) => (schema ? PROPOSAL : "I have read enough."));
  const { result, requests } = await propose(provider, script);
  expect(result.output).toEqual(PROPOSAL);
  expect(requests[2]).toMatchObject({ tools: [], toolResults: [README] });
});

test("Gemini gets its thought signature back, and a malformed call does not end the attempt", async () => {
  const malformed = `data: ${JSON.stringify({ candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] })}\n\n`;
  const fault = { fault: "http", status: 200, body: malformed, headers: { "content-type": "text/event-stream" } };
  const script = readingFirst([read("shop/README.md")], ({ tools }) => (tools.length > 0 ? fault : PROPOSAL));
  const { result, requests } = await propose("google", script);
  expect(requests[1].body.contents[1].parts[0].thoughtSignature).toBe(THOUGHT_SIGNATURE);
  expect(result.output).toEqual(PROPOSAL);
});

test("an Anthropic model that answers through a tool can read too, and its reading is marked for the cache", async () => {
  const script = readingFirst([read("shop/README.md")], () => PROPOSAL);
  const { result, requests } = await propose("anthropic", script, { choice: { model: "claude-sonnet-4-20250514" } });
  expect(result.output).toEqual(PROPOSAL);
  expect(requests[1].body.messages.at(-1).content).toMatchObject([{ cache_control: { type: "ephemeral" } }]);
});

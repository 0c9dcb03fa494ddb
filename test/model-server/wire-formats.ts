import type { Provider } from "../../lib/models/model-choice";

export type Ending = "stop" | "cut-off" | "refusal";
export type ErrorKind =
  "rate-limited" | "overloaded" | "server-error" | "bad-key" | "no-model" | "too-large" | "unpaid";

export const USAGE = { inputTokens: 1200, outputTokens: 340 };

/** `json` is the arguments as text, which need not parse. */
type WireCall = { id: string; name: string; json: string };

/** Gemini wants this back with the call that it came with. */
export const THOUGHT_SIGNATURE = "c2lnbmVkIHRob3VnaHQ=";

/** The events of one streamed reply, and the errors, as a provider sends them. */
export interface WireFormat {
  start(): object[];
  delta(text: string, ending: Ending): object;
  end(ending: Ending): object[];
  /** A whole reply that calls tools. */
  toolCalls(calls: WireCall[]): object[];
  /** An overload that is reported after the status line said 200. */
  streamError: object;
  errors: Record<ErrorKind, [status: number, body: object]>;
}

const anthropicError = (type: string, message: string) => ({ type: "error", error: { type, message } });

/** Models with no native structured output are made to call a tool named `json` instead. */
function anthropic(asTool: boolean): WireFormat {
  const usage = { input_tokens: USAGE.inputTokens, output_tokens: 1 };
  const block = asTool ? { type: "tool_use", id: "toolu_1", name: "json", input: {} } : { type: "text", text: "" };
  const reasons = { stop: asTool ? "tool_use" : "end_turn", "cut-off": "max_tokens", refusal: "refusal" };
  const opening = {
    type: "message_start",
    message: { id: "msg_1", type: "message", role: "assistant", content: [], usage },
  };
  const closing = (reason: string) => [
    {
      type: "message_delta",
      delta: { stop_reason: reason, stop_sequence: null },
      usage: { output_tokens: USAGE.outputTokens },
    },
    { type: "message_stop" },
  ];
  return {
    start: () => [opening, { type: "content_block_start", index: 0, content_block: block }, { type: "ping" }],
    delta: (text) => ({
      type: "content_block_delta",
      index: 0,
      delta: asTool ? { type: "input_json_delta", partial_json: text } : { type: "text_delta", text },
    }),
    end: (ending) => [{ type: "content_block_stop", index: 0 }, ...closing(reasons[ending])],
    toolCalls: (calls) => [
      opening,
      ...calls.flatMap(({ id, name, json }, index) => [
        { type: "content_block_start", index, content_block: { type: "tool_use", id, name, input: {} } },
        { type: "content_block_delta", index, delta: { type: "input_json_delta", partial_json: json } },
        { type: "content_block_stop", index },
      ]),
      ...closing("tool_use"),
    ],
    streamError: anthropicError("overloaded_error", "Overloaded"),
    errors: {
      "rate-limited": [429, anthropicError("rate_limit_error", "This request would exceed your rate limit.")],
      overloaded: [529, anthropicError("overloaded_error", "Overloaded")],
      "server-error": [500, anthropicError("api_error", "Internal server error")],
      "bad-key": [401, anthropicError("authentication_error", "invalid x-api-key")],
      "no-model": [404, anthropicError("not_found_error", "model: missing")],
      "too-large": [400, anthropicError("invalid_request_error", "prompt is too long: 250000 tokens > 200000 maximum")],
      unpaid: [400, anthropicError("invalid_request_error", "Your credit balance is too low.")],
    },
  };
}

const openaiError = (code: string | null, message: string, type = "invalid_request_error") => ({
  error: { message, type, param: null, code },
});
const response = { id: "resp_1", object: "response", created_at: 1, model: "test" };
const item = { type: "message", id: "msg_1", role: "assistant", content: [] };

const openai: WireFormat = {
  start: () => [
    { type: "response.created", response },
    { type: "response.output_item.added", output_index: 0, item },
  ],
  delta: (delta, ending) => ({
    type: ending === "refusal" ? "response.refusal.delta" : "response.output_text.delta",
    item_id: item.id,
    output_index: 0,
    content_index: 0,
    delta,
  }),
  end: (ending) => [
    { type: "response.output_item.done", output_index: 0, item },
    {
      type: ending === "cut-off" ? "response.incomplete" : "response.completed",
      response: {
        ...response,
        incomplete_details: ending === "cut-off" ? { reason: "max_output_tokens" } : null,
        usage: { input_tokens: USAGE.inputTokens, output_tokens: USAGE.outputTokens },
      },
    },
  ],
  toolCalls: (calls) => [
    { type: "response.created", response },
    ...calls.flatMap(({ id, name, json }, output_index) => {
      const call = { type: "function_call", id: `fc_${id}`, call_id: id, name };
      return [
        { type: "response.output_item.added", output_index, item: { ...call, arguments: "" } },
        { type: "response.function_call_arguments.delta", output_index, item_id: call.id, delta: json },
        { type: "response.output_item.done", output_index, item: { ...call, arguments: json, status: "completed" } },
      ];
    }),
    ...openai.end("stop").slice(1),
  ],
  streamError: { type: "error", sequence_number: 9, ...openaiError("server_is_overloaded", "Busy", "server_error") },
  errors: {
    "rate-limited": [429, openaiError("rate_limit_exceeded", "Rate limit reached.", "requests")],
    overloaded: [503, openaiError(null, "The engine is currently overloaded.", "server_error")],
    "server-error": [500, openaiError(null, "The server had an error.", "server_error")],
    "bad-key": [401, openaiError("invalid_api_key", "Incorrect API key provided.")],
    "no-model": [400, openaiError("model_not_found", "The requested model 'missing' does not exist.")],
    "too-large": [400, openaiError("context_length_exceeded", "Your input exceeds the context window.")],
    unpaid: [429, openaiError("insufficient_quota", "You exceeded your current quota.", "insufficient_quota")],
  },
};

function googleError(code: number, status: string, message: string, details: object[] = []): [number, object] {
  return [code, { error: { code, message, status, details } }];
}
const candidate = (text: string) => ({ content: { role: "model", parts: [{ text }] }, index: 0 });

export const RETRY_AFTER_SECONDS = 1;

const google: WireFormat = {
  start: () => [],
  delta: (text) => ({ candidates: [candidate(text)] }),
  end: (ending) => [
    {
      candidates: [
        { ...candidate(""), finishReason: { stop: "STOP", "cut-off": "MAX_TOKENS", refusal: "SAFETY" }[ending] },
      ],
      usageMetadata: { promptTokenCount: USAGE.inputTokens, candidatesTokenCount: USAGE.outputTokens },
    },
  ],
  toolCalls(calls) {
    const parts = calls.map(({ name, json }) => ({
      // Gemini sends arguments as an object, so it cannot send any that do not parse.
      functionCall: { name, args: json.endsWith("}") ? JSON.parse(json) : {} },
      thoughtSignature: THOUGHT_SIGNATURE,
    }));
    return [{ candidates: [{ content: { role: "model", parts }, index: 0 }] }, ...google.end("stop")];
  },
  streamError: googleError(503, "UNAVAILABLE", "The model is overloaded.")[1],
  errors: {
    "rate-limited": googleError(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota, check your billing.", [
      { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: `${RETRY_AFTER_SECONDS}s` },
    ]),
    overloaded: googleError(503, "UNAVAILABLE", "The model is overloaded."),
    "server-error": googleError(500, "INTERNAL", "An internal error has occurred."),
    "bad-key": googleError(400, "INVALID_ARGUMENT", "API key not valid.", [
      { "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason: "API_KEY_INVALID" },
    ]),
    "no-model": googleError(404, "NOT_FOUND", "models/missing is not found for API version v1beta."),
    "too-large": googleError(400, "INVALID_ARGUMENT", "The input token count (2000000) exceeds the maximum."),
    unpaid: googleError(429, "RESOURCE_EXHAUSTED", "Your project has exceeded its spending cap."),
  },
};

const chunk = (choices: object[]) => ({ id: "chat_1", object: "chat.completion.chunk", created: 1, choices });

const compatible: WireFormat = {
  start: () => [chunk([{ index: 0, delta: { role: "assistant", content: "" } }])],
  delta: (text, ending) => chunk([{ index: 0, delta: ending === "refusal" ? { refusal: text } : { content: text } }]),
  end: (ending) => [
    chunk([{ index: 0, delta: {}, finish_reason: ending === "cut-off" ? "length" : "stop" }]),
    { ...chunk([]), usage: { prompt_tokens: USAGE.inputTokens, completion_tokens: USAGE.outputTokens } },
  ],
  toolCalls: (calls) => [
    ...compatible.start(),
    ...calls.map(({ id, name, json }, index) =>
      chunk([
        { index: 0, delta: { tool_calls: [{ index, id, type: "function", function: { name, arguments: json } }] } },
      ]),
    ),
    chunk([{ index: 0, delta: {}, finish_reason: "tool_calls" }]),
    ...compatible.end("stop").slice(1),
  ],
  streamError: { error: { code: 503, message: "Loading model", type: "unavailable_error" } },
  errors: {
    ...openai.errors,
    "no-model": [404, openaiError(null, 'model "missing" not found, try pulling it first', "api_error")],
    "too-large": [400, openaiError(null, "request exceeds the available context size", "exceed_context_size_error")],
    unpaid: [402, openaiError(null, "Insufficient credits")],
  },
};

export function wireFormat(provider: Provider, body: Record<string, unknown>): WireFormat {
  const asTool = Array.isArray(body.tools) && body.tools.some(({ name }) => name === "json");
  return { anthropic: anthropic(asTool), openai, google, "openai-compatible": compatible }[provider];
}

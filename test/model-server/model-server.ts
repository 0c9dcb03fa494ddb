// A stand-in for a hosted model. Sekisho reaches it through the real provider packages; only the replies are scripted.
//
//   const model = await startModelServer({ reply: grillingScript() });
//   const sekisho = await start({ env: model.env("anthropic") }); // in-process: modelSeat(model.choice("google"))
//   …
//   expect(model.requests.map(({ role }) => role)).not.toContain("proposer");
//   await model.close();
//
// `reply` is any function of the request. It may be async, to hold a call open. From grilling-script.ts:
//
//   grillingScript()                                       a whole valid Grilling: three questions, then SOUND
//   grillingScript({ verdict: "REJECT" })                  also "CHALLENGE", bestAvailable, settles, proposerAsks
//   firstReplies("orchestrator", [TWO_QUESTIONS_IN_ONE])   breaks a rule once, then is repaired
//   firstReplies("proposer", [{ fault: "bad-key" }])       fails the run; "overloaded" is retried by itself
//
// A script may call tools, and sees what they returned in the next request's `toolResults`:
//
//   readingFirst([{ name: "read_file", input: { path: "shop/README.md" } }])    wherever tools are offered
//   ({ toolResults }) => (toolResults.length > 0 ? PROPOSAL : { toolCalls: [{ name: "list_files", input: {} }] })
//
// The words to look for on screen are in scripted-outputs.ts, and the dossier that they fit is in tool-library.ts.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";
import type { ModelChoice, Provider } from "../../lib/models/model-choice";
import { type ModelRequest, readRequest } from "./model-request";
import { type Ending, type ErrorKind, RETRY_AFTER_SECONDS, wireFormat } from "./wire-formats";

/**
 * Faults in a reply that has begun. `stall` stops sending, `drop` cuts the connection, `end-early` closes the stream
 * with no last event, and `stream-error` reports an overload inside it.
 */
type StreamFault = "cut-off" | "refusal" | "stall" | "drop" | "end-early" | "stream-error";

type Fault =
  | { fault: ErrorKind }
  | { fault: StreamFault; text?: string }
  | { fault: "http"; status: number; body: object | string; headers?: Record<string, string> };

/** An `input` that is a string is sent as it is. */
export type ToolCalls = { toolCalls: { name: string; input: object | string }[] };

/** An output object, which is sent as JSON; a string, which is sent as it is; tool calls; or a fault. */
export type Reply = Fault | ToolCalls | string | object;
export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

export interface ModelServer {
  /** The base address for every provider. */
  url: string;
  requests: ModelRequest[];
  choice(provider: Provider): ModelChoice;
  /** The variables that point a Sekisho process at this server. */
  env(provider: Provider): Record<string, string>;
  close(): Promise<void>;
}

const MODELS: Record<Provider, string> = {
  anthropic: "claude-sonnet-4-6",
  openai: "gpt-5",
  google: "gemini-2.5-pro",
  "openai-compatible": "qwen3:8b",
};
const KEY = "not-a-real-key";

function isFault(reply: Reply): reply is Fault {
  return typeof reply === "object" && "fault" in reply;
}

function sendError(response: ServerResponse, status: number, body: object | string, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

const eventOf = (event: object) =>
  `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;

function sendToolCalls(response: ServerResponse, request: ModelRequest, { toolCalls }: ToolCalls): void {
  const calls = toolCalls.map(({ name, input }, index) => ({
    id: `call_${request.toolResults.length + index}`,
    name,
    json: typeof input === "string" ? input : JSON.stringify(input),
  }));
  const events = wireFormat(request.provider, request.body).toolCalls(calls).map(eventOf);
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.join("") + (request.provider === "openai-compatible" ? "data: [DONE]\n\n" : ""));
}

function sendStream(response: ServerResponse, request: ModelRequest, text: string, fault?: StreamFault): void {
  const format = wireFormat(request.provider, request.body);
  const ending: Ending = fault === "cut-off" || fault === "refusal" ? fault : "stop";
  const send = (event: object) => response.write(eventOf(event));

  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  format.start().forEach(send);
  for (const piece of text.match(/[\s\S]{1,80}/gu) ?? []) send(format.delta(piece, ending));

  if (fault === "stall") return;
  if (fault === "drop") {
    response.write("\n", () => response.destroy());
    return;
  }
  if (fault === "stream-error") send(format.streamError);
  else if (fault !== "end-early") format.end(ending).forEach(send);
  response.end(request.provider === "openai-compatible" && fault !== "end-early" ? "data: [DONE]\n\n" : "");
}

function sendReply(response: ServerResponse, request: ModelRequest, reply: Reply): void {
  const { errors } = wireFormat(request.provider, request.body);
  if (typeof reply === "object" && "toolCalls" in reply) {
    sendToolCalls(response, request, reply as ToolCalls);
  } else if (!isFault(reply)) {
    sendStream(response, request, typeof reply === "string" ? reply : JSON.stringify(reply));
  } else if (reply.fault === "http") {
    sendError(response, reply.status, reply.body, reply.headers);
  } else if (reply.fault in errors) {
    const waits = reply.fault === "rate-limited" && request.provider !== "google";
    sendError(response, ...errors[reply.fault as ErrorKind], waits ? { "retry-after": RETRY_AFTER_SECONDS } : {});
  } else {
    const { fault, text = '{"questions": [{"prompt": "Half a' } = reply as { fault: StreamFault; text?: string };
    sendStream(response, request, text, fault);
  }
}

/** A loopback server that speaks the four providers' streaming formats and says what `reply` tells it to. */
export async function startModelServer({ reply }: { reply: Script }): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    try {
      const request = readRequest(incoming.url ?? "", incoming.headers, await readBody(incoming));
      if (!request) return sendError(response, 404, "404 page not found");
      requests.push(request);
      sendReply(response, request, await reply(request));
    } catch (error) {
      // A status that is not retried, so that a broken script fails its test at once.
      sendError(response, 418, { error: { message: `The test's script failed: ${error}` } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  return {
    url,
    requests,
    choice: (provider) => ({ provider, model: MODELS[provider], baseUrl: url, apiKey: KEY }),
    env: (provider) => ({
      SEKISHO_MODEL: `${provider}:${MODELS[provider]}`,
      SEKISHO_MODEL_BASE_URL: url,
      SEKISHO_MODEL_API_KEY: KEY,
    }),
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

import { Client, type ClientOptions, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { readRequest } from "./model-server/model-request";
import type { Script } from "./model-server/model-server";

/** The official client, as a coding agent holds it. */
export async function connectAgent(url: string, token: string, options: ClientOptions & { fetch?: typeof fetch } = {}) {
  const { fetch, ...clientOptions } = options;
  const client = new Client({ name: "test-agent", version: "1" }, clientOptions);
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit, fetch }));

  /** What a model would read: data, or else text. */
  async function attempt(name: string, input = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    return { isError, reply: structuredContent ? JSON.parse(content[0].text) : content[0].text };
  }

  async function call(name: string, input = {}) {
    const { isError, reply } = await attempt(name, input);
    if (isError) throw new Error(`${name} was refused: ${JSON.stringify(reply)}`);
    return reply;
  }

  async function refusal(name: string, input = {}) {
    const { isError, reply } = await attempt(name, input);
    if (!isError) throw new Error(`${name} was not refused: ${JSON.stringify(reply)}`);
    return { ...reply.error, next: reply.next };
  }

  /** Claims a run and reads all of its brief, which it gives as a script would get it from a model's request. */
  async function claim(runId: string) {
    const parts = [await call("claim_brief", { runId })];
    while (/claim_brief with part: \d+\.$/.test(parts.at(-1))) {
      parts.push(await call("claim_brief", { runId, part: parts.length + 1 }));
    }
    const text = parts.map((part) => /^(?:.*?\n\n){2}(.*)\n\nnext: /s.exec(part)[1]).join("");
    const messages = [{ content: "" }, { content: text }];
    const request = readRequest("/v1/chat/completions", {}, JSON.stringify({ messages }));
    return { address: { runId, claimId: /^claimId: (.+)$/m.exec(parts[0])[1] }, parts, request };
  }

  async function fill(runId: string, script: Script) {
    const { address, request } = await claim(runId);
    await call("return_result", { ...address, output: await script(request) });
  }

  const tools = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, call, refusal, claim, fill, tools, close: () => client.close() };
}

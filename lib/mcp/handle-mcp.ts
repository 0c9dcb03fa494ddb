import { createMcpHandler } from "@modelcontextprotocol/server";
import { readBodyJson } from "@/lib/api/read-body";
import { isOwnOrigin, requestCaller } from "@/lib/api/request-caller";
import { json, respond } from "@/lib/api/respond";
import { refuse } from "@/lib/domain/refusal";
import { negotiateLanguage } from "@/lib/i18n/negotiate";
import { log } from "@/lib/log";
import { tokenHolder } from "@/lib/operations/projects/token-holder";
import { serverFor } from "./server";

/** The protocol of 2025-03-26 lets one request hold several calls. */
const MOST_CALLS = 20;

const NOT_JSON = { jsonrpc: "2.0", id: null, error: { code: -32700, message: "The body is not JSON in UTF-8." } };

/** The MCP adapter over the operations. Each request gets a server of its own, so any process can take any of them. */
export function handleMcp(request: Request): Promise<Response> {
  return respond(request, async () => {
    const { headers, method } = request;
    if (headers.has("origin") && !isOwnOrigin(headers)) refuse("foreign-origin");
    const caller = await requestCaller(request);
    const holder = await tokenHolder(caller);
    if (method !== "POST") refuse("wrong-method", { allowed: "POST" });

    const parsedBody = await readBodyJson(request);
    if (parsedBody === null) return json(NOT_JSON, 400);
    if (Array.isArray(parsedBody) && parsedBody.length > MOST_CALLS) {
      refuse("too-many", { field: "body", limit: MOST_CALLS, actual: parsedBody.length });
    }
    const language = negotiateLanguage(headers.get("accept-language"));
    const handler = createMcpHandler(() => serverFor({ ...holder, caller, language }), {
      // The tools never change for a token, so a stream of changes would only hold a socket.
      maxSubscriptions: 0,
      onerror: (err) => log.debug({ err }, "an MCP request was rejected"),
    });
    const response = await handler.fetch(request, { parsedBody });
    // Compression and proxies would hold a stream's keep-alives back.
    response.headers.set("cache-control", "no-store, no-transform");
    response.headers.set("x-accel-buffering", "no");
    return response;
  });
}

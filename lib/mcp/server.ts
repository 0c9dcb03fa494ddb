import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { isOutage } from "@/lib/db/outage";
import { OUTAGE } from "@/lib/domain/outage";
import { refusalIn, refuse } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import { version } from "@/package.json";
import { instructionsFor } from "./instructions";
import { failed, refused, replied } from "./reply";
import type { Session } from "./tool";
import { TOOLS } from "./tools";

const offered = ({ scope }: Session) => TOOLS.filter(({ scopes }) => scopes.includes(scope));

async function callTool(session: Session, name: string, input: unknown, signal: AbortSignal): Promise<CallToolResult> {
  try {
    const names = offered(session).map(({ listing }) => listing.name);
    const tool =
      TOOLS.find(({ listing }) => listing.name === name) ?? refuse("no-such-tool", { tools: names.join(", ") });
    if (!names.includes(name)) refuse("needs-scope", { scopes: tool.scopes.join(", "), actual: session.scope });
    return replied(await tool.call({ ...session, signal }, input));
  } catch (err) {
    const refusal = refusalIn(err) ?? (isOutage(err) ? OUTAGE : null);
    if (refusal) return refused(refusal, session.language);
    log.error({ err, tool: name }, "an MCP tool failed");
    return failed();
  }
}

/** It sets the handlers itself, so that bad input and a hidden tool are refused with the same codes as over REST. */
export function serverFor(session: Session): McpServer {
  const mcp = new McpServer({ name: "sekisho", title: "Sekisho", version }, { instructions: instructionsFor(session) });
  mcp.server.registerCapabilities({ tools: { listChanged: false } });
  mcp.server.setRequestHandler("tools/list", () => ({ tools: offered(session).map(({ listing }) => listing) }));
  mcp.server.setRequestHandler("tools/call", ({ params }, { mcpReq }) =>
    callTool(session, params.name, params.arguments ?? {}, mcpReq.signal),
  );
  return mcp;
}

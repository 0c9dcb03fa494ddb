import { expect, onTestFinished, vi } from "vitest";
import { handleMcp } from "@/lib/mcp/handle-mcp";
import { connectAgent } from "./mcp-client";

export const MCP_URL = "http://sekisho.test/api/mcp";

/** The official client on the real handler, with no socket in between. */
export async function agentWith({ token }: { token: string }, options = {}) {
  const fetch = (url, init) => handleMcp(new Request(url, init));
  const agent = await connectAgent(MCP_URL, token, { ...options, fetch });
  onTestFinished(agent.close);
  return agent;
}

/** Resolves once this many calls are following the ledger. It gives up long before a wait would end by itself. */
export async function untilWaiting(count: number) {
  const followers = () => globalThis.sekishoSingletons.get("ledger-followers")?.size ?? 0;
  await vi.waitFor(() => expect(followers()).toBe(count), { timeout: 30_000 });
}

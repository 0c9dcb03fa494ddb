import type { Scope } from "@/lib/domain/access";

export const CLIENT_NAMES = { claude: "Claude Code", codex: "Codex", opencode: "OpenCode" } as const;
export type Client = keyof typeof CLIENT_NAMES;

/** What connects each coding agent. The server is named after the scope, so that several tokens can stand side by side. */
export function snippetsFor(origin: string, scope: Scope, token: string): Record<Client, string> {
  const [name, url, bearer] = [`sekisho-${scope}`, `${origin}/api/mcp`, `Bearer ${token}`];
  // OpenCode 1's form, which OpenCode 2 also reads.
  const remote = { type: "remote", url, oauth: false, headers: { Authorization: bearer } };
  return {
    claude: `claude mcp add --transport http ${name} "${url}" --header "Authorization: ${bearer}"`,
    codex: `[mcp_servers.${name}]\nurl = "${url}"\nhttp_headers = { Authorization = "${bearer}" }`,
    opencode: JSON.stringify({ mcp: { [name]: remote } }, null, 2),
  };
}

import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { snippetsFor } from "./snippets";

test("the snippets for Codex and OpenCode are TOML and JSON that hold the address and the token", () => {
  const { codex, opencode } = snippetsFor("http://[::1]:3000", "check", "sekisho_a-b");
  const [url, headers] = ["http://[::1]:3000/api/mcp", { Authorization: "Bearer sekisho_a-b" }];
  expect(parse(codex)).toEqual({ mcp_servers: { "sekisho-check": { url, http_headers: headers } } });
  expect(JSON.parse(opencode)).toEqual({ mcp: { "sekisho-check": { type: "remote", url, oauth: false, headers } } });
});

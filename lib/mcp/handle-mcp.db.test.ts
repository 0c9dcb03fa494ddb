import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { removeMember } from "@/lib/operations/projects/remove-member";
import { revokeToken } from "@/lib/operations/projects/revoke-token";
import { makeBoardScene } from "@/test/board-scene";
import { agentWith, MCP_URL } from "@/test/mcp";
import { requestAs } from "@/test/request-scope";
import { handleMcp } from "./handle-mcp";
import { MOST_CHARACTERS } from "./reply";
import { TOOLS } from "./tools";

vi.mock("next/headers", () => import("@/test/request-scope"));

const READING = "list_work read_feature list_findings read_finding";
const SITTING = "claim_brief return_result release_claim list_files read_file search_files";
const ASKING = "ask_don list_my_questions";
const OFFERED = {
  read: READING,
  implement: `wait_for_work ${READING} set_branch submit_gate claim_fix file_finding request_tolerance ${ASKING}`,
  check: `wait_for_work ${READING} open_snapshot give_verdict judge_finding send_verifier file_finding ${SITTING} ${ASKING}`,
  seat: `wait_for_work ${SITTING} ${ASKING}`,
};

const LIST = { jsonrpc: "2.0", id: 1, method: "tools/list" };

function post({ token }, body: unknown = LIST, headers = {}, method = "POST") {
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return handleMcp(
    new Request(MCP_URL, {
      method,
      headers: { ...usual, host: "sekisho.test", authorization: `Bearer ${token}`, ...headers },
      body: method === "POST" ? (typeof body === "string" ? body : JSON.stringify(body)) : undefined,
    }),
  );
}
const endOf = async (response: Response) => [response.status, (await response.json()).error.code];

test.each(Object.entries(OFFERED))(
  "a %s token sees only its tools, and is refused the others",
  async (scope, names) => {
    const { tokens, projectId } = await makeBoardScene();
    const agent = await agentWith(tokens[scope]);
    expect(await agent.tools()).toEqual(names.split(" "));

    const entries = await db().ledgerEntry.count({ where: { projectId } });
    for (const { listing } of TOOLS.filter(({ listing }) => !names.includes(listing.name))) {
      const refusal = await agent.refusal(listing.name);
      expect(refusal).toMatchObject({ code: "needs-scope", message: expect.stringContaining(`the scope ${scope}`) });
    }
    for (const name of ["answer_question", "sign_contract", "tolerate_finding", "constructor"]) {
      expect(await agent.refusal(name)).toMatchObject({ code: "no-such-tool" });
    }
    expect(await db().ledgerEntry.count({ where: { projectId } })).toBe(entries);
  },
);

test("every tool is in the docs, and no instruction names a tool that the token lacks", async () => {
  const docs = readFileSync("docs/mcp.md", "utf8");
  expect(TOOLS.map(({ listing }) => listing.name).filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
  const { tokens } = await makeBoardScene();
  for (const [scope, names] of Object.entries(OFFERED)) {
    const named = (await agentWith(tokens[scope])).client.getInstructions().match(/\b[a-z]+(_[a-z]+)+\b/g);
    expect(names.split(" ")).toEqual(expect.arrayContaining(named));
  }
});

test.each(["2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"])(
  "a client of %s lists and calls tools with no session",
  async (version) => {
    const { tokens } = await makeBoardScene();
    const options =
      version === "2026-07-28"
        ? { versionNegotiation: { mode: { pin: version } } }
        : { supportedProtocolVersions: [version] };
    const agent = await agentWith(tokens.read, options);
    expect(agent.client.getNegotiatedProtocolVersion()).toBe(version);
    expect(agent.client.transport.sessionId).toBeUndefined();
    expect(agent.client.getInstructions()).toContain("list_work");
    expect(await agent.tools()).toContain("list_work");
    expect((await agent.call("list_work")).features.map(({ feature }) => feature)).toEqual(["export", "photos"]);
  },
);

describe("the request", () => {
  test("needs a token that still works, and a session does not count", async () => {
    const { tokens, project, owner, engineer } = await makeBoardScene();
    expect((await post(tokens.read)).status).toBe(200);
    const unknown = await post({ token: "x" });
    expect(unknown.headers.get("www-authenticate")).toBe("Bearer");
    expect(await endOf(unknown)).toEqual([401, "unauthenticated"]);
    for (const caller of [null, owner]) {
      const response = await requestAs(caller, { method: "POST", body: LIST }, handleMcp);
      expect(await endOf(response)).toEqual([401, "unauthenticated"]);
    }
    unwrap(await revokeToken(owner, { project, id: tokens.read.id }));
    expect(await endOf(await post(tokens.read))).toEqual([401, "unauthenticated"]);
    await db().token.update({ where: { id: tokens.seat.id }, data: { expiresAt: new Date() } });
    expect(await endOf(await post(tokens.seat))).toEqual([401, "token-expired"]);
    unwrap(await removeMember(owner, { project, userId: engineer.id }));
    expect((await post(tokens.check)).ok).toBe(false);
  });

  test("is refused from another site, too large, malformed or by GET", async () => {
    const { read } = (await makeBoardScene()).tokens;
    expect((await post(read, LIST, { origin: "http://sekisho.test" })).status).toBe(200);
    for (const origin of ["http://other.test", "null"]) {
      expect(await endOf(await post(read, LIST, { origin }))).toEqual([403, "foreign-origin"]);
    }
    expect(await endOf(await post(read, { ...LIST, pad: "x".repeat(9_000_000) }))).toEqual([413, "body-too-large"]);
    expect(await endOf(await post(read, "{"))).toEqual([400, -32700]);
    expect(await endOf(await post(read, null, {}, "GET"))).toEqual([405, "wrong-method"]);
  });

  test("may hold a few calls, as older clients send them", async () => {
    const { read } = (await makeBoardScene()).tokens;
    const batch = (length) => Array.from({ length }, (_, id) => ({ ...LIST, id }));
    expect((await (await post(read, batch(2))).text()).match(/"result"/g)).toHaveLength(2);
    expect(await endOf(await post(read, batch(21)))).toEqual([422, "too-many"]);
  });
});

test("bad input is refused with its field, and nothing reaches another project", async () => {
  const [ours, theirs] = [await makeBoardScene(), await makeBoardScene()];
  const foreign = await theirs.file();
  const agent = await agentWith(ours.tokens.implement);
  expect(await agent.refusal("submit_gate", { feature: "export" })).toMatchObject({ code: "required", field: "gate" });
  expect(await agent.refusal("submit_gate", { feature: "export", gate: 19 })).toMatchObject({ code: "above-limit" });
  expect(await agent.refusal("wait_for_work", { seconds: 51 })).toMatchObject({
    message: expect.stringContaining("50"),
    field: "seconds",
  });
  expect(await agent.refusal("list_findings", { q: "a\0" })).toMatchObject({ code: "not-text" });
  for (const finding of [foreign, "F-1"]) {
    expect(await agent.refusal("claim_fix", { finding })).toMatchObject({ code: "not-found" });
  }
  expect(await agent.call("list_findings", { project: theirs.project })).toMatchObject({ count: 0 });
});

test("long lists come in pages, and a long record is cut and says so", async () => {
  const { tokens, file } = await makeBoardScene();
  for (let count = 0; count < 21; count++) await file();
  const agent = await agentWith(tokens.implement);
  const first = await agent.call("list_findings");
  const second = await agent.call("list_findings", { cursor: first.nextCursor });
  expect(new Set([...first.findings, ...second.findings].map(({ key }) => key)).size).toBe(21);
  expect(second.nextCursor).toBeNull();

  const long = "word ".repeat(3900);
  const filing = { title: "Long", severity: "low", evidence: long, returnTo: { feature: "#photos", gate: 3 } };
  const { key } = await agent.call("file_finding", filing);
  expect((await agent.call("read_finding", { finding: key })).evidence).toBe(long.trim());
  await agent.call("claim_fix", { finding: key, note: long });
  const read = await agent.call("read_finding", { finding: key });
  expect(JSON.stringify(read).length).toBeLessThanOrEqual(MOST_CHARACTERS);
  expect(read.evidence).toMatch(/\[cut: 19499 characters in all\]$/);
});

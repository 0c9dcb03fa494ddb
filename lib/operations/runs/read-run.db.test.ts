import { expect, onTestFinished, test } from "vitest";
import { streamEvents } from "@/lib/api/stream-events";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { attach } from "@/test/attach";
import { startModelHeist } from "@/test/model-heist";
import { firstReplies, grillingScript, readingFirst } from "@/test/model-server/grilling-script";
import { PROPOSAL, PROPOSER_QUESTION } from "@/test/model-server/scripted-outputs";
import { USAGE } from "@/test/model-server/wire-formats";
import { listRuns } from "./read-run";

const READ = { name: "read_file", input: { path: "shed/README.md" } };

async function beforeProposal(script) {
  const g = await startModelHeist("anthropic", script);
  await attach(g, "shed", { "README.md": "The shed." });
  await g.playUntil("proposer");
  return g;
}

test("a run records its seat, model, prompt, attempts, tool calls, tokens and time", async () => {
  const g = await beforeProposal(readingFirst([READ], firstReplies("proposer", [{ ...PROPOSAL, decisions: [] }])));
  const run = await g.run();

  const model = "anthropic:claude-sonnet-4-6";
  const each = { model, promptHash: expect.stringMatching(/^[0-9a-f]{64}$/), endedAt: expect.any(Date) };
  expect(run).toMatchObject({ role: "proposer", seat: "model", model, inputTokens: 3 * USAGE.inputTokens });
  expect(run.attempts).toMatchObject([
    { ...each, outcome: "sent-back", brokenRules: ["shape"], calls: 2 },
    { ...each, outcome: "accepted", calls: 1, toolCalls: [], ...USAGE },
  ]);
  expect(run.attempts[0].toolCalls).toEqual([
    { tool: "read_file", path: "shed/README.md", outcome: "done", characters: 9 },
  ]);
  expect((await g.conversation()).timeline.find(({ type }) => type === "proposal").speaker.runId).toBe(run.id);
});

test("no record, progress or ledger entry holds a question that was not asked", async () => {
  const unasked = "Should the marmalade be locked up?";
  const calls = [
    { name: "search_files", input: { query: unasked } },
    { name: "read_file", input: { path: `shed/${unasked}` } },
    { name: "list_files", input: { path: unasked } },
    { name: "marmalade", input: { [unasked]: 1 } },
  ];
  const asking = (prompt) => ({
    ...PROPOSAL,
    questions: [PROPOSER_QUESTION, { ...PROPOSER_QUESTION, key: "jam", prompt }],
  });
  const script = readingFirst(
    calls,
    firstReplies("proposer", [asking(`${unasked} And who keeps the key?`), asking(unasked)]),
  );
  const seen = [];
  const look = async () => seen.push(await g.conversation(), await g.heist(), unwrap(await listRuns(g.don, g.address)));
  const g = await beforeProposal(async (request) => {
    if (request.role === "proposer") await look();
    return script(request);
  });
  const run = await g.run();
  await look();

  expect(run.attempts).toMatchObject([{ brokenRules: ["several-questions"] }, { outcome: "accepted" }]);
  expect(run.attempts[0].toolCalls).toHaveLength(calls.length);
  expect(await db().question.count({ where: { runId: run.id, status: "queued" } })).toBe(1);
  const ledger = await db().ledgerEntry.findMany({ where: { heistId: g.id }, select: { data: true } });
  expect(JSON.stringify([run, seen, ledger])).not.toContain("marmalade");
});

test("progress reaches the event stream, and adds nothing to the ledger", async () => {
  const entries = () => db().ledgerEntry.count({ where: { heistId: g.id } });
  const during = [];
  const g = await beforeProposal(
    readingFirst([READ], async (request) => {
      if (request.role === "proposer") during.push((await g.conversation()).progress.activity, await entries());
      return grillingScript()(request);
    }),
  );
  const stream = (await streamEvents(g.viewer, g.project, null)).body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => stream.cancel());
  await stream.read();
  const before = await entries();
  await g.run();

  expect(during).toEqual([{ doing: "reading", tool: "read_file", path: "shed/README.md" }, before]);
  let sent = "";
  while (!sent.includes("event: progress")) sent += (await stream.read()).value;
  expect(sent).toContain(`event: progress\ndata: {"heist":"${g.address.heist}"}`);
});

import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { revokeToken } from "@/lib/operations/projects/revoke-token";
import { makeGateScene } from "@/test/gate-scene";
import { agentWith, untilWaiting } from "@/test/mcp";
import { AGENT, seatedHeist } from "@/test/seats";

const QUESTION = {
  prompt: "Should an export include archived rows?",
  options: [
    { label: "Include them", description: "The file is complete, and larger." },
    { label: "Leave them out", description: "The file matches the screen." },
  ],
};
const MODERN = { versionNegotiation: { mode: "auto" } };

test("more waits than there are connections all wake when a run comes", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ orchestrator: AGENT }));
  const agent = await agentWith(g.tokens.seat);
  expect(await agent.call("wait_for_work", { seconds: 0 })).toMatchObject({ runs: [], more: true });

  const waits = Array.from({ length: 30 }, () => agent.call("wait_for_work"));
  await untilWaiting(30);
  await g.reply();
  const { id: runId } = await g.liveRun();
  for (const { runs } of await Promise.all(waits)) expect(runs).toMatchObject([{ runId, role: "orchestrator" }]);
  await untilWaiting(0);
});

test("a run that is held is not offered again until its claim runs out", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ orchestrator: AGENT }));
  await g.reply();
  const { id: runId } = await g.liveRun();
  const [agent, other] = [await agentWith(g.tokens.seat), await agentWith(await g.addToken(g.owner, "seat"))];
  const { address } = await agent.claim(runId);
  expect((await agent.claim(runId)).address).toEqual(address);
  expect(await agent.call("wait_for_work", { seconds: 1 })).toMatchObject({ runs: [], heldRuns: [{ runId }] });
  expect(await other.refusal("claim_brief", { runId })).toMatchObject({ code: "already-claimed" });

  await db().seatClaim.update({ where: { id: address.claimId }, data: { expiresAt: new Date() } });
  expect(await other.call("wait_for_work", { seconds: 0 })).toMatchObject({ runs: [{ runId }] });
  const late = await agent.refusal("return_result", { ...address, output: {} });
  expect(late).toMatchObject({ code: "claim-ended", next: expect.stringContaining("wait_for_work") });
  await other.call("release_claim", (await other.claim(runId)).address);
  expect((await agent.claim(runId)).address.claimId).not.toBe(address.claimId);
});

test.each([{}, MODERN])("a wait ends when its token is revoked, or its client leaves: %j", async (options) => {
  const { tokens, owner, project } = await makeGateScene();
  const revoked = (await agentWith(tokens.seat, options)).refusal("wait_for_work");
  await untilWaiting(1);
  unwrap(await revokeToken(owner, { project, id: tokens.seat.id }));
  expect(await revoked).toMatchObject({ code: "unauthenticated", next: expect.stringContaining("Stop") });

  const leaving = await agentWith(tokens.implement, options);
  const left = leaving.call("wait_for_work").catch(() => "closed");
  await untilWaiting(1);
  await leaving.close();
  expect(await left).toBe("closed");
  await untilWaiting(0);
});

test("an answer wakes a later client, and comes again until it is acknowledged", async () => {
  const g = await seatedHeist();
  await g.reply();
  const first = await agentWith(g.tokens.implement);
  const { id, status } = await first.call("ask_don", QUESTION);
  expect(status).toBe("pending");
  await first.close();

  const agent = await agentWith(g.tokens.implement);
  expect(await agent.call("wait_for_work", { seconds: 0, received: [id] })).toMatchObject({
    unanswered: 1,
    more: true,
  });
  const waiting = agent.call("wait_for_work", { answersOnly: true });
  await untilWaiting(1);
  await g.reply({ optionId: "b", text: "Auditors can ask for the rest." });
  const answer = { option: { label: "Leave them out" }, text: "Auditors can ask for the rest.", by: "Owner" };
  expect(await waiting).toMatchObject({ answers: [{ id, answer }], next: expect.stringContaining(id) });

  const other = await agentWith(g.tokens.check);
  expect(await other.call("wait_for_work", { seconds: 0, received: [id] })).toMatchObject({ answers: [] });
  expect(await agent.call("wait_for_work")).toMatchObject({ answers: [{ id }] });
  const after = await agent.call("wait_for_work", { answersOnly: true, received: [id] });
  expect(after).toMatchObject({ answers: [], more: false });
  expect(await agent.call("list_my_questions")).toMatchObject({ questions: [{ id, answer }] });
});

test("ask_don refuses a batch and a bare option with the reason, and asks which of two heists", async () => {
  const { tokens, adopt } = await makeGateScene();
  const agent = await agentWith(tokens.implement);
  const batch = await agent.refusal("ask_don", { questions: [QUESTION, QUESTION] });
  expect(batch).toMatchObject({ code: "one-question", message: expect.stringContaining("one question at a time") });
  const bare = await agent.refusal("ask_don", { ...QUESTION, options: [QUESTION.options[0], { label: "No" }] });
  expect(bare).toMatchObject({ code: "required", message: expect.stringContaining("options.1.description") });

  await adopt("later");
  const which = await agent.refusal("ask_don", QUESTION);
  expect(which).toMatchObject({ code: "which-heist", message: expect.stringContaining("launch, later") });
  expect(await agent.call("ask_don", { ...QUESTION, heist: "later" })).toMatchObject({ status: "pending" });
});

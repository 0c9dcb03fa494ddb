import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { revokeToken } from "@/lib/operations/projects/revoke-token";
import { readBrief } from "@/lib/operations/seats/claims";
import { submitResult } from "@/lib/operations/seats/submit-result";
import { makeGateScene } from "@/test/gate-scene";
import { agentWith, untilWaiting } from "@/test/mcp";
import { PROPOSAL } from "@/test/model-server/scripted-outputs";
import { AGENT, person, seatedHeist } from "@/test/seats";
import { makeVerifierScene } from "@/test/verifier-scene";
import { MOST_CHARACTERS } from "../reply";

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

test("the longest answer can be read whole again, by its token alone", async () => {
  const g = await seatedHeist();
  await g.reply();
  const agent = await agentWith(g.tokens.implement);
  const { id } = await agent.call("ask_don", QUESTION);
  expect(await agent.call("list_my_questions", { id })).toMatchObject({ questions: [{ id, answer: null }] });
  const text = '"a"\n.'.repeat(4000);
  await g.reply({ optionId: "b", text });
  const whole = await agent.call("list_my_questions", { id });
  expect([whole.endsWith(text), whole.includes("Leave them out")]).toEqual([true, true]);
  expect(whole.length).toBeLessThan(MOST_CHARACTERS);
  const other = await agentWith(g.tokens.check);
  expect(await other.refusal("list_my_questions", { id })).toMatchObject({ code: "not-found" });
});

test("findings that wait for a person's decision are no agent's work", async () => {
  const { tokens, colleague, addToken, passThrough } = await makeGateScene();
  await passThrough(2);
  const [writer, checker] = [await agentWith(tokens.implement), await agentWith(await addToken(colleague, "check"))];
  const look = (agent) => agent.call("wait_for_work", { seconds: 0 });
  const returnTo = { feature: "export", gate: 3 };
  const file = (title) => checker.call("file_finding", { title, severity: "critical", evidence: "Seen.", returnTo });
  const idle = { work: [], more: false };

  await file("It leaks");
  await writer.call("request_tolerance", { finding: "F-1", reason: "Later." });
  expect(await look(writer)).toMatchObject(idle);
  expect((await writer.call("list_work")).features[0].waitsFor).toContain("has to decide");

  await writer.call("claim_fix", { finding: "F-1" });
  expect((await look(checker)).work).toMatchObject([{ step: "recheck" }]);
  await checker.call("judge_finding", { finding: "F-1", status: "refuted", reason: "It never did." });
  expect(await look(checker)).toMatchObject(idle);

  await file("It is slow");
  expect((await look(writer)).work).toMatchObject([{ step: "fix" }]);
  await writer.call("claim_fix", { finding: "F-2" });
  expect((await look(checker)).work).toMatchObject([{ todo: expect.stringMatching(/decision: F-1\.$/) }]);
});

test("a token that may never take the waiting run is told why, until someone else takes it", async () => {
  const s = await makeVerifierScene();
  await s.seat(AGENT);
  const { runId } = unwrap(await s.start(3));
  const own = await agentWith(await s.addToken(s.engineer, "check"));
  expect(await own.call("wait_for_work", { seconds: 0 })).toMatchObject({
    barred: [{ runId, why: expect.stringContaining("wrote the work") }],
    next: expect.stringContaining("Tell your user"),
  });
  await (await agentWith(await s.addToken(s.colleague, "check"))).claim(runId);
  expect(await own.call("wait_for_work", { seconds: 0 })).toMatchObject({ barred: [] });
});

test("the agent of whoever proposed in person stops at the attack", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ proposer: person(g.engineer), "devils-advocate": AGENT }));
  const proposing = { runId: await g.reach("proposer") };
  const { claimId } = unwrap(await readBrief(g.engineer, proposing));
  unwrap(await submitResult(g.engineer, { ...proposing, claimId, output: { ...PROPOSAL, questions: [] } }));
  const runId = await g.reach("devils-advocate");
  const agent = await agentWith(g.tokens.seat);
  expect(await agent.call("wait_for_work", { seconds: 0 })).toMatchObject({
    barred: [{ runId, why: expect.stringContaining("opposing seat") }],
    more: false,
    next: expect.stringContaining("Tell your user"),
  });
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

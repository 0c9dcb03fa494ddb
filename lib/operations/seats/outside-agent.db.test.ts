import { renameSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { CLAIM_MINUTES, SEAT_ROLES } from "@/lib/domain/seats/seat";
import { attach } from "@/test/attach";
import { scriptedOutput } from "@/test/grilling";
import { PROPOSAL } from "@/test/model-server/scripted-outputs";
import { outcome, tally } from "@/test/outcome";
import { AGENT, CHECKLIST, person, rest, seatedHeist } from "@/test/seats";
import { exportContract } from "../contract/read-contract";
import { settleIdea } from "../heists/steer-heist";
import { revokeToken } from "../projects/revoke-token";
import { cancelRun } from "../runs/steer-run";
import { claimRun, extendClaim, giveUpClaim, readBrief } from "./claims";
import { reviewWaitingRuns } from "./seat-run";
import { submitResult } from "./submit-result";

const GOOD = { ...PROPOSAL, questions: [] };
const BROKEN = { ...GOOD, decisions: [] };

afterEach(() => vi.useRealTimers());
const pass = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);

async function claimedProposal(before = async (_) => {}) {
  const g = await seatedHeist();
  await before(g);
  unwrap(await g.seat({ proposer: AGENT }));
  const runId = await g.reach("proposer");
  const agent = g.tokens.seat;
  const claim = (await rest(agent, "POST", `/runs/${runId}/claim`)).body;
  const address = { runId, claimId: claim.claimId };
  const post = (output) => rest(agent, "POST", `/runs/${runId}/claims/${claim.claimId}/result`, { output });
  return { ...g, runId, agent, claim, claimed: address, post };
}

test("one developer's agent fills every seat up to the contract, and each record says what was not enforced", async () => {
  const g = await seatedHeist();
  const agent = await g.addToken(g.don, "seat");
  unwrap(await g.seat(Object.fromEntries(SEAT_ROLES.map((role) => [role, AGENT]))));

  for (let card = await g.question(); card?.kind !== "sign-contract"; card = await g.question()) {
    if (card) await g.reply();
    const { runs } = (await rest(agent, "GET", `/projects/${g.project}/waiting-runs`)).body;
    for (const { id } of runs) {
      const { status, body } = await rest(agent, "POST", `/runs/${id}/claim`);
      expect(status).toBe(201);
      expect(body.instructions.join(" ")).toContain("fresh context");
      expect(body.prompt).toContain(JSON.stringify(body.schema));
      expect(body.briefText).toContain(`role: ${body.role}`);
      const output = scriptedOutput(body.brief);
      const posted = await rest(agent, "POST", `/runs/${id}/claims/${body.claimId}/result`, { output });
      expect(posted).toEqual({ status: 200, body: { accepted: true } });
    }
  }

  const { runs } = await g.heist();
  expect(new Set(runs.map(({ role }) => role))).toEqual(
    new Set(SEAT_ROLES.slice(1, SEAT_ROLES.indexOf("drafter") + 1)),
  );
  for (const run of runs) {
    expect(run).toMatchObject({ status: "accepted", holder: "seat token (Owner)", freshContext: "not-enforced" });
  }
  expect((await g.logged("run.claimed")).map(({ data }) => data.freshContext)).toEqual(runs.map(() => "not-enforced"));
}, 120_000);

test("of many claims at once, one wins", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ orchestrator: AGENT }));
  await g.reply();
  const { id: runId } = await g.liveRun();
  const tokens = [g.tokens.seat, g.tokens.seat, await g.addToken(g.admin, "seat"), await g.addToken(g.don, "seat")];

  const claims = [...tokens, ...tokens].map((token) => claimRun(token, { runId }));

  expect(await tally(claims)).toEqual({ ok: 1, "already-claimed": 7 });
  expect(await db().seatClaim.count({ where: { runId } })).toBe(1);
});

test("a result posted several times at once is accepted once", async () => {
  const g = await claimedProposal();
  const posts = await Promise.all([1, 2, 3, 4, 5].map(() => g.post(GOOD)));
  expect(posts.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
  expect(await g.run(g.runId)).toMatchObject({ status: "accepted", attempt: 1 });
});

test("a broken rule is a 422 with its problems, and the third fails the run", async () => {
  const g = await claimedProposal();
  const problems = [expect.objectContaining({ code: "shape", path: "decisions" })];
  for (const code of ["sent-back", "sent-back", "broke-rules"]) {
    expect(await g.post(BROKEN)).toMatchObject({ status: 422, body: { error: { code, problems } } });
  }
  expect(await g.run(g.runId)).toMatchObject({ status: "failed", failureCode: "broke-rules" });
  expect((await g.post(GOOD)).status).toBe(409);
});

test("an abandoned claim is released, its late result changes nothing, and the next holder starts afresh", async () => {
  const g = await claimedProposal();
  await g.post(BROKEN);
  await g.post(BROKEN);
  pass(CLAIM_MINUTES - 1);
  unwrap(await extendClaim(g.agent, g.claimed));
  pass(CLAIM_MINUTES - 1);
  expect(await outcome(claimRun(g.agent, g.claimed))).toBe("already-claimed");

  pass(2);
  expect((await g.post(GOOD)).body.error.code).toBe("claim-ended");
  await reviewWaitingRuns();
  expect(await g.run(g.runId)).toMatchObject({ status: "queued", seat: "agent", holder: null });
  expect((await g.logged("run.released"))[0].data.why).toBe("abandoned");

  const { claimId } = unwrap(await claimRun(g.agent, g.claimed));
  expect((await g.post(GOOD)).body.error.code).toBe("claim-ended");
  expect(await outcome(submitResult(g.agent, { runId: g.runId, claimId, output: BROKEN }))).toBe("sent-back");
  expect(await outcome(submitResult(g.agent, { runId: g.runId, claimId, output: GOOD }))).toBe("ok");
});

test.each([
  ["it is given up", (g) => giveUpClaim(g.agent, g.claimed), "queued"],
  ["the seat is changed", (g) => g.seat({ proposer: CHECKLIST }), "queued"],
  ["the Don cancels", (g) => cancelRun(g.don, g.claimed), "cancelled"],
])("a result changes nothing once %s", async (_, end, status) => {
  const g = await claimedProposal();
  unwrap(await end(g));
  expect((await g.post(GOOD)).status).toBe(409);
  expect(await g.run(g.runId)).toMatchObject({ status, output: null, attempt: 0 });
});

test("a revoked token's claim is free at once", async () => {
  const g = await claimedProposal();
  unwrap(await revokeToken(g.engineer, { project: g.project, id: g.agent.id }));
  expect(await outcome(claimRun(await g.addToken(g.don, "seat"), g.claimed))).toBe("ok");
});

test("only the token that holds a run has its brief, and nobody claims in person or from another seat", async () => {
  const g = await claimedProposal();
  for (const other of [g.engineer, g.don, await g.addToken(g.engineer, "seat")]) {
    expect(await outcome(readBrief(other, g.claimed))).toBe("not-the-holder");
    expect(await outcome(submitResult(other, { ...g.claimed, output: GOOD }))).toBe("not-the-holder");
  }
  expect(await outcome(claimRun(g.don, g.claimed))).toBe("needs-seat-token");
  expect(
    (await rest(g.agent, "POST", `/runs/${g.runId}/claims/${g.claim.claimId}/tools/list_files`)).body.error.code,
  ).toBe("no-snapshot");
  await g.post(GOOD);
  expect(await outcome(claimRun(g.agent, { runId: (await g.liveRun()).id }))).toBe("not-for-an-agent");
});

test("an agent reads the snapshot through the tools, and its file citations are checked against it", async () => {
  const g = await claimedProposal((g) => attach(g, "shed", { "loan.ts": "export const LOAN_DAYS = 7;\n" }));
  const { path } = g.claim.tools.find(({ name }) => name === "read_file");
  const read = async (file) => (await rest(g.agent, "POST", path, { path: file })).body.text;
  expect(await read("shed/loan.ts")).toBe("export const LOAN_DAYS = 7;");
  expect(await read("shed/../other.ts")).toContain("has no file");
  expect((await rest(g.engineer, "POST", path, { path: "shed/loan.ts" })).status).toBe(403);

  const citing = (quote) => {
    const evidence = [{ source: "file", path: "shed/loan.ts", quote, answer: null }];
    return { ...GOOD, decisions: [{ ...GOOD.decisions[0], evidence }] };
  };
  expect((await g.post(citing("LOAN_DAYS = 9"))).body.error.problems[0].code).toBe("quotation");
  expect((await g.post(citing("LOAN_DAYS = 7"))).status).toBe(200);
  expect((await g.run(g.runId)).output.proposal.decisions[0].evidence[0].standing).toBe("verified");
  const attempts = await db().runAttempt.findMany({ where: { runId: g.runId }, orderBy: { number: "asc" } });
  expect(attempts.map(({ trace }) => trace.toolCalls.length)).toEqual([2, 0]);
  expect(attempts[1].promptHash).toMatch(/^[0-9a-f]{64}$/);
});

test("a result sent twice is told that it was accepted, and the contract says who wrote what", async () => {
  const g = await claimedProposal();
  await g.post(GOOD);
  expect((await g.post(GOOD)).body.error.code).toBe("already-accepted");
  await g.work();
  await g.answerUntil("sign-contract");

  expect(unwrap(await exportContract(g.viewer, g.address)).markdown).toContain(
    "Orchestrator, Devil’s Advocate, Synthesizer: test:script; Proposer: seat token (Engineer) · fresh context not enforced",
  );
});

test("a Don who proposes sees no unasked question, and their token is not offered the attack", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ proposer: person(g.don), "devils-advocate": AGENT }));
  await g.answer();
  unwrap(await settleIdea(g.don, g.address));
  const runId = await g.reach("proposer");
  const { brief, claimId } = unwrap(await readBrief(g.don, { runId }));
  expect(brief.skipped).toEqual([]);
  unwrap(await submitResult(g.don, { runId, claimId, output: GOOD }));
  const attack = await g.reach("devils-advocate");
  const listFor = async (token) => (await rest(token, "GET", `/projects/${g.project}/waiting-runs`)).body;

  expect(await listFor(await g.addToken(g.don, "seat"))).toMatchObject({ runs: [], barred: [{ id: attack }] });
  expect(await listFor(g.tokens.seat)).toMatchObject({ runs: [{ id: attack }], barred: [] });
});

test("a claim that finds the repository gone is told so", async () => {
  const { claim } = await claimedProposal(async (g) => {
    const { path } = await attach(g, "shed", { "a.txt": "a" });
    renameSync(path, `${path}-away`);
  });

  expect(claim.error).toMatchObject({ code: "run-lacks-repository", message: expect.stringContaining("shed: ") });
});

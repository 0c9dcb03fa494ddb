import { expect, test } from "vitest";
import { workRun } from "@/lib/agents/work-run";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { attach } from "@/test/attach";
import { CRITIQUE, IDEA_QUESTIONS, PROPOSAL } from "@/test/model-server/scripted-outputs";
import { outcome } from "@/test/outcome";
import { AGENT, CHECKLIST, person, seatedHeist } from "@/test/seats";
import { handOverHeist } from "../heists/hand-over-heist";
import { listWaiting } from "../home/list-waiting";
import { removeMember } from "../projects/remove-member";
import { retryRun } from "../runs/steer-run";
import { claimRun, listWaitingRuns, readBrief } from "./claims";
import { browseFiles } from "./held-files";
import { reviewWaitingRuns } from "./seat-run";
import { submitResult } from "./submit-result";

const GOOD = { ...PROPOSAL, questions: [] };

async function handIn(caller, runId, output) {
  const { claimId } = unwrap(await readBrief(caller, { runId }));
  return outcome(submitResult(caller, { runId, claimId, output }));
}

test("a person is told on Home, reads the brief and its files alone, mends as often as needed, and is named", async () => {
  const g = await seatedHeist();
  await attach(g, "shed", { "loan.ts": "const LOAN_DAYS = 7;\n" });
  unwrap(await g.seat({ proposer: person(g.engineer) }));
  const runId = await g.reach("proposer");
  const waitsOf = async (who) => unwrap(await listWaiting(who, {})).waiting.flatMap(({ waits }) => waits);

  expect((await g.logged("seat.changed"))[0].data).toEqual({ role: "proposer", seat: "person", name: "Engineer" });
  expect(await waitsOf(g.engineer)).toEqual([{ kind: "seat", count: 1 }]);
  expect(await waitsOf(g.admin)).toEqual([]);
  expect((await g.conversation()).turn.speaker).toMatchObject({ seat: "person", holder: "Engineer" });
  for (const other of [g.don, g.admin, g.tokens.seat]) {
    expect(await outcome(readBrief(other, { runId }))).toBe("not-the-holder");
    expect(unwrap(await listWaitingRuns(other, { project: g.project })).runs).toEqual([]);
  }
  const { claimId } = unwrap(await readBrief(g.engineer, { runId }));
  const found = unwrap(await browseFiles(g.engineer, { runId, claimId, words: "loan_days" }));
  expect(found.matches).toEqual([{ path: "shed/loan.ts", line: 1, text: "const LOAN_DAYS = 7;" }]);
  expect(await outcome(browseFiles(g.don, { runId, claimId }))).toBe("not-the-holder");

  for (const _ of [1, 2, 3, 4]) expect(await handIn(g.engineer, runId, { ...GOOD, overview: "" })).toBe("sent-back");
  expect(await handIn(g.engineer, runId, GOOD)).toBe("ok");
  expect(await g.run(runId)).toMatchObject({ status: "accepted", seat: "person", holder: "Engineer" });
  expect(await waitsOf(g.engineer)).toEqual([]);
});

test("a waiting run follows its seat to another person, to an agent, and back to the workers", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ proposer: person(g.engineer) }));
  const runId = await g.reach("proposer");
  await handIn(g.engineer, runId, {});

  unwrap(await g.seat({ proposer: person(g.admin) }));
  expect(await outcome(readBrief(g.engineer, { runId }))).toBe("claim-ended");
  expect(await outcome(readBrief(g.admin, { runId }))).toBe("ok");
  unwrap(await g.seat({ proposer: AGENT }));
  expect(await outcome(claimRun(g.tokens.seat, { runId }))).toBe("ok");
  expect(await g.jobs(runId)).toBe(1);

  unwrap(await g.seat({ proposer: { kind: "default" } }));
  expect(await g.jobs(runId)).toBe(2);
  await workRun(runId);
  expect(await g.run(runId)).toMatchObject({ status: "accepted", seat: "checklist", holder: null });
});

test("a seat changed while a worker is seating the run does not strand it", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ orchestrator: AGENT }));
  await g.reply();
  const { id } = await g.liveRun();

  await Promise.all([workRun(id), g.seat({ orchestrator: CHECKLIST })]);
  await reviewWaitingRuns();

  const { status, seat } = await g.run(id);
  expect([
    ["accepted", "checklist", 1],
    ["queued", null, 2],
  ]).toContainEqual([status, seat, await g.jobs(id)]);
});

test("a run that the budget paused goes on in a seat that spends nothing", async () => {
  const g = await seatedHeist();
  await g.reply();
  const { id } = await g.liveRun();
  await db().agentRun.update({ where: { id }, data: { seat: "model", pausedAt: new Date() } });
  unwrap(await g.seat({ orchestrator: CHECKLIST }));
  expect([(await g.run(id)).pausedAt, await g.jobs(id)]).toEqual([null, 2]);
});

test("the settings refuse who cannot sit, and change nothing then", async () => {
  const g = await seatedHeist();
  const both = { proposer: person(g.engineer), "devils-advocate": person(g.engineer) };
  expect(await outcome(g.seat(both))).toBe("both-seats");
  expect(await outcome(g.seat({ orchestrator: person(g.don) }))).toBe("don-in-seat");
  for (const who of [g.auditor, g.viewer, g.outsider]) {
    expect(await outcome(g.seat({ scout: AGENT, drafter: person(who) }))).toBe("cannot-sit");
  }
  expect(await outcome(g.seat({ scout: { kind: "model", id: "none" } }))).toBe("no-such-model");
  expect(await g.logged("seat.changed")).toEqual([]);
});

test.each([
  ["in person", "in person"],
  ["through a token", "in person"],
])("whoever proposed %s cannot attack %s after a swap", async (how) => {
  const g = await seatedHeist();
  const author = how === "in person" ? g.engineer : g.tokens.seat;
  unwrap(await g.seat({ proposer: how === "in person" ? person(g.engineer) : AGENT }));
  const runId = await g.reach("proposer");
  if (author === g.tokens.seat) unwrap(await claimRun(author, { runId }));
  expect(await handIn(author, runId, GOOD)).toBe("ok");

  unwrap(await g.seat({ proposer: CHECKLIST, "devils-advocate": person(g.engineer) }));
  const failed = await g.reach("devils-advocate");
  expect(await g.run(failed)).toMatchObject({ status: "failed", failureCode: "both-seats" });

  unwrap(await g.seat({ "devils-advocate": person(g.admin) }));
  unwrap(await retryRun(g.don, { runId: failed }));
  expect(await handIn(g.admin, await g.reach("devils-advocate"), CRITIQUE)).toBe("ok");
});

test("whoever proposed in person cannot attack through their token", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ proposer: person(g.engineer), "devils-advocate": AGENT }));
  await handIn(g.engineer, await g.reach("proposer"), GOOD);
  const runId = await g.reach("devils-advocate");
  expect(await outcome(claimRun(g.tokens.seat, { runId }))).toBe("both-seats");
  expect(await outcome(claimRun(await g.addToken(g.admin, "seat"), { runId }))).toBe("ok");
});

test("an orchestrator who becomes the Don loses the brief with the queue at once", async () => {
  const g = await seatedHeist();
  await g.answer();
  unwrap(await g.seat({ orchestrator: person(g.admin) }));
  const runId = await g.reach("orchestrator");
  expect(JSON.stringify(unwrap(await readBrief(g.admin, { runId })))).toContain(IDEA_QUESTIONS[1].prompt);
  expect(JSON.stringify(await g.conversation())).not.toContain(IDEA_QUESTIONS[1].prompt);

  unwrap(await handOverHeist(g.don, { ...g.address, donId: g.admin.id }));

  expect(await outcome(readBrief(g.admin, { runId }))).toBe("claim-ended");
  await reviewWaitingRuns();
  expect(await g.run(runId)).toMatchObject({ status: "failed", failureCode: "don-in-seat" });
});

test("a run whose person has left fails, and the checklist does not stand in", async () => {
  const g = await seatedHeist();
  unwrap(await g.seat({ proposer: person(g.engineer) }));
  const runId = await g.reach("proposer");
  unwrap(await removeMember(g.don, { project: g.project, userId: g.engineer.id }));
  await reviewWaitingRuns();
  expect((await g.conversation()).turn).toMatchObject({
    key: runId,
    state: "stalled",
    failure: { code: "seat-empty" },
  });
});

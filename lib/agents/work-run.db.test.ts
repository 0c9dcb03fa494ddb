import { once } from "node:events";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { beginAttempt } from "@/lib/operations/runs/begin-attempt";
import { endAttempt } from "@/lib/operations/runs/end-attempt";
import { cancelRun, retryRun, skipJudgement } from "@/lib/operations/runs/steer-run";
import { refusalOf, startHeist } from "@/test/grilling";
import { IDEA_QUESTIONS, TWO_QUESTIONS_IN_ONE } from "@/test/model-server/scripted-outputs";

const SEAT = { seat: "model", model: "test:script" } as const;
const failing = (code) => async () => ({ failure: { code, detail: null } });
const opening = (question) => async () => ({ output: { settled: [], questions: [question], verdict: null } });

async function approved() {
  const g = await startHeist();
  await g.reply();
  const { id: runId } = await g.liveRun();
  const outcomes = async () =>
    (await db().runAttempt.findMany({ where: { runId }, orderBy: { number: "asc" } })).map(({ outcome }) => outcome);
  return { ...g, runId, outcomes, turn: async () => (await g.conversation()).turn };
}

test("two questions in one go back to their author, with the reason", async () => {
  const g = await approved();
  await g.work(async (request) => (request.repair ? g.scripted(request) : { output: TWO_QUESTIONS_IN_ONE }));

  expect(await g.outcomes()).toEqual(["sent-back", "accepted"]);
  expect(g.requests[1].repair).toMatchObject({
    output: TWO_QUESTIONS_IN_ONE,
    problems: [{ code: "several-questions" }],
  });
});

test("repair is bounded, nothing of a broken output is shown, and the Don can try again", async () => {
  const g = await approved();
  await g.work(async () => ({ output: TWO_QUESTIONS_IN_ONE }));

  expect(await g.outcomes()).toEqual(["sent-back", "sent-back", "broke-rules"]);
  expect(await g.turn()).toMatchObject({ state: "stalled", failure: { code: "broke-rules" }, maySkip: false });
  expect(JSON.stringify(await g.conversation())).not.toContain("Who borrows");
  expect(refusalOf(await skipJudgement(g.don, g))).toBe("not-a-judgement");

  unwrap(await retryRun(g.don, g));
  await g.work();
  expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[0].prompt);
});

test("a quotation that stays wrong is shown as unverified", async () => {
  const g = await approved();
  await g.work(
    opening({ ...IDEA_QUESTIONS[0], evidence: [{ source: "dossier", quote: "Every shed has fibre", answer: null }] }),
  );

  expect(await g.outcomes()).toEqual(["sent-back", "accepted"]);
  expect((await g.question()).evidence).toMatchObject([{ standing: "unverified" }]);
});

test("characters that Postgres cannot store do not break a run", async () => {
  const g = await approved();
  await g.work(opening({ ...IDEA_QUESTIONS[0], context: "Half\0 a pair \ud83d." }));

  expect((await g.question()).context).toBe("Half a pair \ufffd.");
});

test("a passing fault is tried again with growing waits, and a lasting one is not", async () => {
  const passing = await approved();
  await passing.work(failing("overloaded"));
  expect(passing.waits).toEqual([1, 2, 4]);
  expect(await passing.turn()).toMatchObject({ failure: { code: "overloaded" } });

  const lasting = await approved();
  await lasting.work(failing("key-refused"));
  expect(await lasting.outcomes()).toEqual(["key-refused"]);
});

test("when a judgement fails, the Don may go on without it", async () => {
  const g = await approved();
  await g.work();
  await g.reply();
  await g.work(failing("refused"));
  const turn = await g.turn();
  expect(turn).toMatchObject({ state: "stalled", maySkip: true });

  unwrap(await skipJudgement(g.don, { runId: turn.key }));

  expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[1].prompt);
});

test("cancelling hangs up on the seat, and what it returns afterwards is discarded", async () => {
  const g = await approved();
  await g.work(async (request) => {
    unwrap(await cancelRun(g.don, g));
    if (!request.signal.aborted) await once(request.signal, "abort");
    return g.scripted(request);
  });

  expect(await g.outcomes()).toEqual(["outdated"]);
  expect(await g.turn()).toMatchObject({ state: "stalled", failure: null });
});

test("an attempt that another has replaced cannot write", async () => {
  const g = await approved();
  const older = await beginAttempt(g.runId, SEAT);
  const newer = await beginAttempt(g.runId, SEAT);

  await endAttempt(older, await g.scripted(older));
  expect(await g.question()).toBeNull();
  await endAttempt(newer, await g.scripted(newer));
  await endAttempt(newer, await g.scripted(newer));

  expect(await g.outcomes()).toEqual(["interrupted", "accepted"]);
  expect(await db().question.count({ where: { runId: g.runId } })).toBe(IDEA_QUESTIONS.length);
});

test("a run whose process dies every time ends as failed", async () => {
  const g = await approved();
  for (let deaths = 0; deaths < 4; deaths++) expect(await beginAttempt(g.runId, SEAT)).not.toBeNull();

  expect(await beginAttempt(g.runId, SEAT)).toBeNull();
  expect(await g.turn()).toMatchObject({ failure: { code: "interrupted" } });
});

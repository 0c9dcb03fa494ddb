import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { refusalOf, startHeist } from "@/test/grilling";
import { IDEA_QUESTIONS } from "@/test/model-server/scripted-outputs";
import { handOverHeist } from "../heists/hand-over-heist";
import { verifyLedger } from "../ledger/verify-ledger";
import { answerQuestion } from "./answer-question";
import { readQuestion } from "./read-question";
import { reviseAnswer } from "./revise-answer";

const twenty = (call) => Promise.all(Array.from({ length: 20 }, (_, index) => call(index)));
const pendingCount = (heistId) => db().question.count({ where: { heistId, status: "pending" } });

describe("twenty simultaneous answers", () => {
  test("that differ give one answer, one judgement and one next question", async () => {
    const g = await startHeist();
    await g.answer();
    const { id: questionId } = await g.question();

    const results = await twenty((index) => answerQuestion(g.don, { questionId, text: `Answer ${index}` }));
    await g.work();

    expect(results.map(refusalOf).sort()).toEqual(["done", ...Array(19).fill("stale-question")]);
    const kept = await db().answer.findMany({ where: { questionId } });
    expect(kept.map(({ text }) => text)).toEqual([`Answer ${results.findIndex(({ ok }) => ok)}`]);
    expect((await g.heist()).runs.map(({ task }) => task)).toEqual(["open", "judge"]);
    expect(await pendingCount(g.id)).toBe(1);
    expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[1].prompt);
    expect(unwrap(await verifyLedger(g.don, g.address)).intact).toBe(true);
  });

  test("that are the same count once, and answer no later question", async () => {
    const g = await startHeist();
    await g.answerUntil("agree");
    const { id: questionId } = await g.question();

    const results = await twenty(() => answerQuestion(g.don, { questionId, optionId: "agree" }));

    expect(new Set(results.map(refusalOf))).toEqual(new Set(["done"]));
    expect(await db().ledgerEntry.count({ where: { subjectId: questionId, kind: "question.answered" } })).toBe(1);
    expect(await pendingCount(g.id)).toBe(1);
    expect((await g.question()).kind).toBe("missed-concern");
  });
});

test("only the Don answers, in person, and the question follows a handover", async () => {
  const g = await startHeist();
  const approval = { questionId: (await g.question()).id, optionId: "approve" };
  const tried = async (caller) => refusalOf(await answerQuestion(caller, approval));

  for (const person of [g.admin, g.engineer, g.auditor, g.viewer]) expect(await tried(person)).toBe("not-the-don");
  expect(await tried(await g.addToken(g.don, "seat"))).toBe("needs-person");
  expect(refusalOf(await handOverHeist(g.don, { ...g.address, donId: g.engineer.id }))).toBe("don-not-owner");

  unwrap(await handOverHeist(g.admin, { ...g.address, donId: g.admin.id }));

  expect(unwrap(await readQuestion(g.admin, g.address)).question).toMatchObject({
    id: approval.questionId,
    yours: true,
  });
  expect([await tried(g.don), await tried(g.admin)]).toEqual(["not-the-don", "done"]);
  expect((await g.conversation()).timeline).toContainEqual(
    expect.objectContaining({ kind: "heist.handed-over", to: "Admin" }),
  );
});

test("a fixed decision needs one of its options, and silence is no answer", async () => {
  const g = await startHeist();
  const { id: questionId } = await g.question();
  const tried = async (reply) => refusalOf(await answerQuestion(g.don, { questionId, ...reply }));

  expect(await tried({ text: "  " })).toBe("empty-answer");
  expect(await tried({ text: "Looks fine" })).toBe("option-required");
  expect(await tried({ unknown: true })).toBe("option-required");
  expect(await tried({ optionId: "a" })).toBe("unknown-option");
  expect(await tried({ optionId: "approve", text: "x".repeat(20_001) })).toBe("too-large");
  expect((await g.heist()).phase).toBe("recon");
});

test("a question that still waits is in nothing that a browser is sent, nor in the ledger", async () => {
  const g = await startHeist();
  await g.answer();
  const ledger = await db().ledgerEntry.findMany({ where: { heistId: g.id } });
  const sent = JSON.stringify([await g.conversation(), await g.heist(), await g.question(), ledger]);

  expect(IDEA_QUESTIONS.map(({ prompt }) => sent.includes(prompt))).toEqual([true, false, false]);
});

test("no question is shown until the queue is judged, and a settled one is dropped with its reason", async () => {
  const g = await startHeist({ settles: true });
  await g.answer();
  await g.reply();
  expect(await g.question()).toBeNull();

  await g.work();

  expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[2].prompt);
  const conversation = await g.conversation();
  expect(conversation.timeline.at(-1)).toMatchObject({ type: "dropped", reason: "Your first answer covers it." });
  expect(JSON.stringify(conversation)).not.toContain(IDEA_QUESTIONS[1].prompt);
});

describe("revising", () => {
  test("keeps both versions, and brings back what the older one settled", async () => {
    const g = await startHeist({ settles: true });
    await g.answer();
    const questionId = await g.answer();

    unwrap(await reviseAnswer(g.don, { questionId, optionId: "b", version: 1 }));
    await g.work(async () => ({ output: { settled: [], questions: [], verdict: null } }));

    expect(g.requests.at(-1).brief.answers.map(({ chosen }) => chosen.id)).toEqual(["b"]);
    expect((await g.question()).prompt).toBe(IDEA_QUESTIONS[1].prompt);
    const { timeline } = await g.conversation();
    expect(timeline.at(-1).answers.map(({ optionId }) => optionId)).toEqual(["a", "b"]);
    expect(refusalOf(await reviseAnswer(g.don, { questionId, text: "From an old tab", version: 1 }))).toBe(
      "stale-question",
    );
  });

  test("discards a result that was worked out from the older version", async () => {
    const g = await startHeist({ verdict: "REJECT" });
    await g.answer();
    const questionId = await g.reply();

    await g.workOne(async (request) => {
      unwrap(await reviseAnswer(g.don, { questionId, optionId: "b" }));
      return g.scripted(request);
    });

    const { runs, grilling } = await g.heist();
    expect(runs.map(({ status }) => status)).toEqual(["accepted", "cancelled", "queued"]);
    expect(grilling.verdict).toBeNull();
  });

  test("ends with the answer's step", async () => {
    const g = await startHeist();
    await g.answer();
    const questionId = await g.answer();
    await g.answerUntil("agree");

    expect(refusalOf(await reviseAnswer(g.don, { questionId, optionId: "b" }))).toBe("step-ended");
  });
});

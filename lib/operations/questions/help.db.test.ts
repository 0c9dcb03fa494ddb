import { describe, expect, test } from "vitest";
import { checklistSeat } from "@/lib/agents/checklist/checklist-seat";
import { unwrap } from "@/lib/domain/refusal";
import { refusalOf, startHeist } from "@/test/grilling";
import { EXPLANATION, IDEA_QUESTIONS } from "@/test/model-server/scripted-outputs";
import { listWaiting } from "../home/list-waiting";
import { answerQuestion } from "./answer-question";
import { askColleague } from "./ask-colleague";
import { explainQuestion } from "./explain-question";
import { giveAdvice } from "./give-advice";

async function atFirstQuestion() {
  const g = await startHeist();
  await g.answer();
  return { ...g, questionId: (await g.question()).id };
}

describe("Explain this", () => {
  test("is done once, from a brief with no queued question, and leaves the question pending", async () => {
    const g = await atFirstQuestion();
    for (let presses = 0; presses < 2; presses++) unwrap(await explainQuestion(g.don, g));
    expect((await g.question()).id).toBe(g.questionId);
    await g.work();
    unwrap(await explainQuestion(g.don, g));

    expect(await g.question()).toMatchObject({ id: g.questionId, explanation: EXPLANATION });
    expect((await g.heist()).runs.map(({ role }) => role)).toEqual(["orchestrator", "explainer"]);
    const brief = JSON.stringify(g.requests.at(-1).brief);
    expect(IDEA_QUESTIONS.map(({ prompt }) => brief.includes(prompt))).toEqual([true, false, false]);
  });

  test("may not ask a second question, and its failure holds nothing up", async () => {
    const g = await atFirstQuestion();
    unwrap(await explainQuestion(g.don, g));
    await g.work(async () => ({ output: { plainly: "It is about trips. How far do members live?", options: [] } }));

    expect((await g.conversation()).turn).toMatchObject({
      state: "question",
      explaining: { failure: { code: "broke-rules" } },
    });
    unwrap(await explainQuestion(g.don, g));
    await g.work(checklistSeat);
    expect((await g.question()).explanation.plainly).toContain("whether the work is worth doing");
  });

  test("is called off by the answer", async () => {
    const g = await atFirstQuestion();
    unwrap(await explainQuestion(g.don, g));
    await g.answer();

    expect((await g.heist()).runs.map(({ status }) => status)).toEqual(["accepted", "cancelled", "accepted"]);
    expect(refusalOf(await explainQuestion(g.don, g))).toBe("stale-question");
  });
});

test("a colleague who was asked can advise but not answer, and no agent reads the advice", async () => {
  const g = await atFirstQuestion();
  const { questionId, don, viewer } = g;
  const advice = { questionId, optionId: "b", text: "Two left us last month." };
  const waits = async () =>
    unwrap(await listWaiting(viewer, {})).waiting.flatMap((heist) => heist.waits.map(({ kind }) => kind));
  expect(refusalOf(await giveAdvice(viewer, advice))).toBe("advice-not-asked");
  for (const { id } of [don, g.outsider])
    expect(refusalOf(await askColleague(don, { questionId, colleagueId: id }))).toBe("not-a-colleague");

  unwrap(await askColleague(don, { questionId, colleagueId: viewer.id, note: "You work Saturdays." }));
  expect(await waits()).toEqual(["advice"]);
  expect(refusalOf(await answerQuestion(viewer, advice))).toBe("not-the-don");
  unwrap(await giveAdvice(viewer, advice));

  expect(await waits()).toEqual([]);
  expect(await g.question()).toMatchObject({ id: questionId, advice: [{ ...advice, colleagueName: "Viewer" }] });
  await g.answer();
  expect(JSON.stringify(g.requests.at(-1).brief)).not.toContain(advice.text);
  expect(refusalOf(await giveAdvice(viewer, advice))).toBe("stale-question");
});

import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { refusalOf, startHeist } from "@/test/grilling";
import { rest } from "@/test/seats";
import { restateHeist } from "../heists/restate-heist";
import { abandonHeist, settleIdea, tableHeist, takeUpHeist } from "../heists/steer-heist";
import { readHistory } from "../ledger/read-history";
import { verifyLedger } from "../ledger/verify-ledger";
import { cancelRun, retryRun } from "../runs/steer-run";
import { answerQuestion } from "./answer-question";
import { explainQuestion } from "./explain-question";
import { askOutside, listOutsideQuestions } from "./outside-questions";

const OPTIONS = [
  { label: "Yes", description: "It is kept." },
  { label: "No", description: "It is dropped." },
];
const about = (thing: string | number) => ({ prompt: `Should we keep the zebra ${thing}?`, options: OPTIONS });

async function asking() {
  const g = await startHeist();
  const ask = (thing, more = {}, by = g.tokens.implement) => askOutside(by, { ...g.address, ...about(thing), ...more });
  const listed = async () => unwrap(await listOutsideQuestions(g.tokens.implement, g.address)).questions;
  return { ...g, ask, listed, statuses: async () => (await listed()).map(({ status }) => status).reverse() };
}

test("a question waits unseen behind the heist's own, then shows who asked, and only the Don answers", async () => {
  const g = await asking();
  const { id, status } = unwrap(await g.ask("log"));
  expect(status).toBe("queued");
  const history = unwrap(await readHistory(g.don, { project: g.project, language: "en" }));
  const ledger = await db().ledgerEntry.findMany({ where: { projectId: g.projectId } });
  expect(JSON.stringify(history)).toContain("put a question in the Don’s queue");
  expect(JSON.stringify([await g.conversation(), await g.question(), history, ledger])).not.toContain("zebra");
  expect(refusalOf(await listOutsideQuestions(g.engineer, g.address))).toBe("needs-token");
  expect(refusalOf(await answerQuestion(g.don, { questionId: id, optionId: "a" }))).toBe("stale-question");

  await g.reply();
  expect(await g.question()).toMatchObject({ id, askedBy: "implement token (Engineer)", fixed: false });
  expect(refusalOf(await answerQuestion(g.tokens.implement, { questionId: id, optionId: "a" }))).toBe("needs-person");
  expect(refusalOf(await answerQuestion(g.admin, { questionId: id, optionId: "a" }))).toBe("not-the-don");
  await g.reply({ optionId: null, text: "I don't know" });
  expect(await g.listed()).toMatchObject([{ id, status: "answered", answer: { option: null, unknown: true } }]);
  expect((await g.conversation()).timeline.at(-1).card).toMatchObject({ id, askedBy: "implement token (Engineer)" });
  expect(unwrap(await verifyLedger(g.don, g.address)).intact).toBe(true);
});

test("an agent that always has a question waiting changes nothing in the Grilling, and never goes twice in a row", async () => {
  const [g, plain] = [await asking(), await startHeist()];
  await plain.answerUntil();
  const kinds = [];
  for (let next = await g.question(); next.kind !== "sign-contract"; next = await g.question()) {
    kinds.push(next.kind);
    await g.ask(kinds.length);
    await g.answer();
  }
  expect(kinds.filter((kind) => kind === "outside").length).toBeGreaterThan(2);
  expect(kinds.join(" ")).not.toContain("outside outside");
  expect((await g.heist()).conclusions).toEqual((await plain.heist()).conclusions);
  expect(g.requests).toHaveLength(plain.requests.length);
  expect(JSON.stringify(g.requests.map(({ brief }) => brief))).not.toContain("zebra");
});

test("in Build it takes turns with the gates' questions, and is asked at once when there are none", async () => {
  const s = await makeGateScene();
  const ask = async (thing) => unwrap(await askOutside(s.tokens.check, { ...s, ...about(thing) }));
  await ask(1);
  await ask(2);
  const kinds = [];
  for (let next = await s.question(); next; next = await s.question()) {
    kinds.push(next.kind);
    if (kinds.length === 5) await s.add("later");
    unwrap(await answerQuestion(s.owner, { questionId: next.id, optionId: next.options[0].id }));
  }
  expect(kinds).toEqual(["gate", "gate", "gate", "gate", "outside", "gate", "gate", "outside"]);
  expect(await ask(3)).toMatchObject({ status: "pending" });
});

test("it outlasts a settled idea, a restatement and tabling, and is withdrawn when the heist is abandoned", async () => {
  const g = await asking();
  await g.reply();
  await g.ask(1);
  await g.ask(2);
  unwrap(await settleIdea(g.don, g.address));
  unwrap(await restateHeist(g.don, { ...g.address, objective: "Lend tools" }));
  expect(await g.statuses()).toEqual(["pending", "queued"]);
  unwrap(await tableHeist(g.don, g.address));
  expect(await g.statuses()).toEqual(["queued", "queued"]);
  expect(refusalOf(await g.ask(3))).toBe("heist-not-active");
  unwrap(await takeUpHeist(g.don, g.address));
  expect(await g.question()).toMatchObject({ kind: "approve-dossier" });
  unwrap(await abandonHeist(g.don, g.address));
  expect(await g.listed()).toMatchObject(Array(2).fill({ status: "withdrawn", withdrawnBecause: "abandoned" }));
});

test("it hides no stalled run, and is explained once no other run is live", async () => {
  const g = await asking();
  await g.reply();
  const { id: runId } = await g.liveRun();
  unwrap(await cancelRun(g.don, { runId }));
  const { id: questionId, status } = unwrap(await g.ask(1));
  expect([status, (await g.conversation()).turn.state]).toEqual(["queued", "stalled"]);

  unwrap(await retryRun(g.don, { runId }));
  expect(refusalOf(await explainQuestion(g.don, { questionId }))).toBe("explain-later");
  await g.work();
  unwrap(await explainQuestion(g.don, { questionId }));
  expect(await g.liveRun()).toMatchObject({ role: "explainer", questionId });
});

test("a token has three waiting and a heist ten, even at the same moment, and a repeat counts once", async () => {
  const g = await asking();
  const { id } = unwrap(await g.ask(0));
  const results = await Promise.all([1, 2, 3, 4].map((thing) => g.ask(thing)));
  expect(results.map(refusalOf).sort()).toEqual(["done", "done", "too-many-questions", "too-many-questions"]);
  expect(unwrap(await g.ask(0)).id).toBe(id);

  const ends = [];
  for (const token of [g.tokens.check, g.tokens.seat, g.tokens.ci]) {
    for (const thing of [1, 2, 3]) ends.push(refusalOf(await g.ask(thing, {}, token)));
  }
  expect(ends).toEqual([...Array(7).fill("done"), "too-many-questions", "too-many-questions"]);
});

const [YES] = OPTIONS;
test.each([
  [{ questions: [about(1), about(2)] }, "one-question", "one question at a time"],
  [{ prompt: "Should we keep the log? And who may read it?" }, "one-question", "one question at a time"],
  [{ prompt: "ログを残しますか？誰が読めますか？" }, "one-question", "one question at a time"],
  [{ context: "It grows fast. How long should it be kept?" }, "one-question", "none in the context"],
  [{ options: [YES, { label: "No", description: " " }] }, "required", "options.1.description"],
  [{ options: [YES] }, "too-few", "2"],
  [{ options: [YES, YES] }, "bad-options", 'options.1.label repeats "Yes"'],
  [{ options: [YES, { ...YES, label: "one two three four five six" }] }, "bad-options", "1 to 5 words, but has 6"],
  [{ options: OPTIONS.map((one) => ({ ...one, recommendedBecause: "Best." })) }, "bad-options", "at most 1 option"],
])("REST refuses %j with the reason", async (fault, code, words) => {
  const { tokens, project, address, listed } = await asking();
  const path = `/projects/${project}/heists/${address.heist}/questions`;
  const { status, body } = await rest(tokens.implement, "POST", path, { ...about(1), ...fault });
  expect([status, body.error]).toMatchObject([422, { code, message: expect.stringContaining(words) }]);
  expect(await listed()).toEqual([]);
  expect((await rest(tokens.implement, "POST", path, about(1))).status).toBe(201);
});

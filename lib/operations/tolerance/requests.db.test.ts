import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { viewBoard } from "../board/view-board";
import { amendFinding } from "../findings/amend-finding";
import { judgeFinding } from "../findings/judge-finding";
import { answerQuestion } from "../questions/answer-question";
import { readQuestion } from "../questions/read-question";
import { readToleranceRequest } from "./read-tolerance-request";
import { requestTolerance } from "./request-tolerance";
import { tolerateFinding } from "./tolerate-finding";

const answer = (caller, questionId, change = {}) =>
  answerQuestion(caller, { questionId, optionId: "tolerate", text: "Agreed.", ...change });

/** With no card of their own, a member sees what the Don is being asked. */
const ONLY_THE_DONS = { audience: "don", kind: "gate", yours: false };

async function cardFor({ project, heist, auditor }: BoardScene, caller = auditor) {
  return unwrap(await readQuestion(caller, { project, heist })).question;
}

test("an agent's request becomes the auditors' question, and its answer a named tolerance on the terms shown", async () => {
  const scene = await makeBoardScene();
  const expiresOn = new Date(Date.now() + 10 * 86_400_000).toISOString().slice(0, 10);
  const asked = { findingId: await scene.file(), reason: "Is it urgent? Who knows?", control: "VPN only", expiresOn };
  const { questionId } = unwrap(await requestTolerance(scene.tokens.implement, asked));
  expect(await outcome(requestTolerance(scene.owner, asked))).toBe("already-requested");
  expect(await scene.counts()).toEqual([[8, 1, 0]]);

  const card = await cardFor(scene);
  expect(card).toMatchObject({ id: questionId, prompt: "Will you tolerate F-1?", fixed: true });
  expect(card.options.map(({ id }) => id)).toEqual(["tolerate", "refuse"]);
  expect(card.options[0].description).toContain(expiresOn);
  expect(card.context).toContain("VPN only");

  unwrap(await answer(scene.auditor, questionId));
  expect(await scene.decisions()).toMatchObject([
    { kind: "granted", questionId, decidedByName: "Auditor", reason: "Agreed.", control: "VPN only", expiresOn },
  ]);
  expect(await scene.counts()).toEqual([[8, 0, 1]]);
  expect(await cardFor(scene)).toMatchObject(ONLY_THE_DONS);
});

test.each([
  [null, "VPN only"],
  ["", null],
])("an answer with the control %j records %j", async (control, recorded) => {
  const { engineer, auditor, file, decisions } = await makeBoardScene();
  const asked = { findingId: await file(), reason: "Rare.", control: "VPN only" };
  unwrap(await answer(auditor, unwrap(await requestTolerance(engineer, asked)).questionId, { control }));
  expect(await decisions()).toMatchObject([{ control: recorded }]);
});

test("an answer needs an auditor in person, an option and a reason", async () => {
  const { owner, auditor, addToken, file, request, decisions } = await makeBoardScene();
  const questionId = await request(await file());
  expect(await outcome(answer(owner, questionId))).toBe("needs-role");
  expect(await outcome(answer(await addToken(auditor, "check"), questionId))).toBe("needs-person");
  expect(await outcome(answer(auditor, questionId, { optionId: undefined }))).toBe("option-required");
  expect(await outcome(answer(auditor, questionId, { optionId: "accept" }))).toBe("unknown-option");
  expect(await outcome(answer(auditor, questionId, { text: " " }))).toBe("decision-needs-reason");
  expect(await outcome(answer(auditor, questionId, { expiresOn: "soon" }))).toBe("not-a-date");
  expect(await outcome(answer(auditor, questionId, { unknown: true }))).toBe("unknown-with-option");
  expect(await decisions()).toEqual([]);
});

test("requests are asked one at a time, the most severe next", async () => {
  const scene = await makeBoardScene();
  const findings = [];
  const questions = [];
  for (const severity of ["info", "low", "high", "high", "low"]) {
    findings.push(await scene.file({ severity }));
    questions.push(await scene.request(findings.at(-1)));
  }
  unwrap(await amendFinding(scene.owner, { findingId: findings[4], severity: "medium", reason: "Wider." }));
  const anew = { findingId: findings[4], question: { status: "queued" } };
  questions[4] = (await db().toleranceRequest.findFirstOrThrow({ where: anew })).questionId;
  expect(await outcome(answer(scene.auditor, questions[2]))).toBe("stale-question");
  for (const index of [0, 2, 3, 4, 1]) {
    expect((await cardFor(scene)).id).toBe(questions[index]);
    unwrap(await answer(scene.auditor, questions[index], { optionId: "refuse" }));
  }
  expect(await cardFor(scene)).toMatchObject(ONLY_THE_DONS);
});

test("a queued request's words reach nobody, and a pending one's only those who may decide it", async () => {
  const scene = await makeBoardScene();
  const { project, projectId, heist, auditor, admin, owner, viewer, tokens, file, request } = scene;
  await request(await file(), "PENDING WORDS", admin);
  await request(await file(), "QUEUED WORDS");
  const seenBy = async (caller) =>
    JSON.stringify([
      await cardFor(scene, caller),
      unwrap(await readToleranceRequest(caller, { project, heist })),
      unwrap(await viewBoard(caller, { project, finding: "F-1" })),
      unwrap(await viewBoard(caller, { project, finding: "F-2" })),
      await db().ledgerEntry.findMany({ where: { projectId } }),
    ]);
  expect(await seenBy(auditor)).toContain("PENDING WORDS");
  expect(await seenBy(auditor)).not.toContain("QUEUED WORDS");
  for (const caller of [admin, owner, viewer, tokens.check]) expect(await seenBy(caller)).not.toContain("WORDS");
});

test("nobody decides their own request or their token's, by the question or from the board", async () => {
  const { auditor, addToken, file, request, decisions } = await makeBoardScene();
  for (const requester of [auditor, await addToken(auditor, "check")]) {
    const findingId = await file();
    const questionId = await request(findingId, "Mine.", requester);
    expect(await outcome(answer(auditor, questionId))).toBe("own-request");
    expect(await outcome(answer(auditor, questionId, { optionId: "refuse" }))).toBe("own-request");
    expect(await outcome(tolerateFinding(auditor, { findingId, reason: "Fine." }))).toBe("own-request");
  }
  expect(await decisions()).toEqual([]);
});

test("working alone, one's own request is granted and marked self-checked", async () => {
  const { admin, file, request, decisions } = await makeBoardScene({ workingAlone: true });
  unwrap(await answer(admin, await request(await file(), "Mine.", admin)));
  unwrap(await answer(admin, await request(await file())));
  expect((await decisions()).map(({ selfChecked }) => selfChecked)).toEqual([true, false]);
});

test("a request ends with its finding, or with a decision from the board", async () => {
  const scene = await makeBoardScene();
  const { auditor, file, request, decisions } = scene;
  const findings = [await file(), await file(), await file()];
  const questions = [await request(findings[0]), await request(findings[1]), await request(findings[2])];
  unwrap(await judgeFinding(auditor, { findingId: findings[0], status: "refuted", reason: "Not reachable." }));
  expect(await outcome(answer(auditor, questions[0]))).toBe("stale-question");
  expect((await cardFor(scene)).id).toBe(questions[1]);

  for (const findingId of [findings[2], findings[1]])
    unwrap(await tolerateFinding(auditor, { findingId, reason: "Fine." }));
  const statuses = await Promise.all(questions.map((id) => db().question.findUnique({ where: { id } })));
  expect(statuses.map(({ status }) => status)).toEqual(["withdrawn", "answered", "withdrawn"]);
  expect((await decisions()).map(({ questionId }) => questions.indexOf(questionId))).toEqual([-1, 1]);
});

test("twenty answers at once give one decision and one next question", async () => {
  const { heistId, auditor, admin, file, request, decisions } = await makeBoardScene();
  const findings = await Promise.all([file(), file(), file(), file()]);
  await Promise.all(findings.map((id) => request(id)));
  const pending = () => db().question.findMany({ where: { heistId, audience: "auditors", status: "pending" } });
  const [{ id }] = await pending();

  const callers = Array.from({ length: 20 }, (_, index) => (index % 2 ? auditor : admin));
  const results = await Promise.all(callers.map((caller) => outcome(answer(caller, id))));
  const [decision, ...more] = await decisions();
  expect(more).toEqual([]);
  // The winner's repeats count once; the other auditor is too late.
  expect(results).toEqual(callers.map(({ id }) => (id === decision.decidedById ? "ok" : "stale-question")));
  expect(await db().answer.count({ where: { questionId: id } })).toBe(1);
  expect(await pending()).toHaveLength(1);
});

test("the database itself refuses a second pending question for the auditors", async () => {
  const { file, request } = await makeBoardScene();
  await request(await file());
  const queued = await request(await file());
  const ask = db().$executeRaw`UPDATE "Question" SET "status" = 'pending' WHERE "id" = ${queued}`;
  await expect(ask).rejects.toThrow(/Question_one_pending/);
});

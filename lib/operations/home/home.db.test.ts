import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { makePerson, makeScene } from "@/test/scene";
import type { Caller } from "../authorize";
import { addFeature } from "../features/add-feature";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { fileFinding } from "../findings/file-finding";
import { judgeFinding } from "../findings/judge-finding";
import { createHeist } from "../heists/create-heist";
import { listProjects } from "../projects/list-projects";
import { answerQuestion } from "../questions/answer-question";
import { cancelRun } from "../runs/steer-run";
import { requestTolerance } from "../tolerance/request-tolerance";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { withdrawToleranceRequest } from "../tolerance/withdraw-tolerance-request";
import { countTurns, listWaiting } from "./list-waiting";
import { startInNewProject } from "./start-in-new-project";

async function waitsOf(caller: Caller) {
  const { waiting } = unwrap(await listWaiting(caller, {}));
  return waiting.flatMap(({ slug, waits }) => waits.map(({ kind, count }) => `${slug} ${kind} ${count}`));
}

async function withFinding(workingAlone = false) {
  const scene = await makeScene({ workingAlone });
  const { project, owner } = scene;
  unwrap(await createHeist(owner, { project, slug: "shop", objective: "Open the shop", adopt: true }));
  unwrap(await addFeature(owner, { project, heist: "shop", slug: "cart", title: "Cart" }));
  const finding = { title: "Totals are wrong", evidence: "2 + 2 gives 22", returnTo: { feature: "cart", gate: 6 } };
  return { ...scene, findingId: unwrap(await fileFinding(owner, { project, severity: "low", ...finding })).id };
}

afterEach(() => vi.useRealTimers());

test("a question, and then a stopped agent, wait for the Don alone", async () => {
  const { project, owner, admin } = await makeScene();
  const { id: heistId } = unwrap(await createHeist(owner, { project, slug: "idea", dossier: "Lend bicycles" }));
  expect([await waitsOf(owner), await waitsOf(admin)]).toEqual([["idea question 1"], []]);

  const question = await db().question.findFirstOrThrow({ where: { heistId, status: "pending" } });
  unwrap(await answerQuestion(owner, { questionId: question.id, optionId: "approve" }));
  expect(await waitsOf(owner)).toEqual([]);

  const run = await db().agentRun.findFirstOrThrow({ where: { heistId } });
  unwrap(await cancelRun(owner, { runId: run.id }));
  expect([await waitsOf(owner), await waitsOf(admin)]).toEqual([["idea stalled 1"], []]);
});

test("a finding waits for engineers, and its fix for everyone who may check it", async () => {
  const { findingId, engineer, auditor, viewer, outsider, tokens } = await withFinding();
  const all = () => Promise.all([engineer, auditor, viewer, outsider].map(waitsOf));
  expect(await all()).toEqual([["shop fix 1"], [], [], []]);
  unwrap(await claimFix(tokens.implement, { findingId }));
  expect(await all()).toEqual([[], ["shop check 1"], [], []]);
});

test.each([
  [false, []],
  [true, ["shop tolerance 1"]],
])("with working alone %s, one's own request shows as %j", async (workingAlone, own) => {
  const { findingId, owner, auditor, addPerson } = await withFinding(workingAlone);
  unwrap(await requestTolerance(auditor, { findingId, reason: "Rare" }));
  expect(await waitsOf(auditor)).toEqual(own);
  expect(await waitsOf(await addPerson(["auditor"]))).toEqual(["shop tolerance 1"]);
  // Gate 1 of the feature, and not the request.
  expect(await waitsOf(owner)).toEqual(["shop question 1"]);
});

test.each([
  ["tolerance", "high", (s, findingId) => requestTolerance(s.owner, { findingId, reason: "Rare" })],
  ["second", "critical", (s, findingId) => judgeFinding(s.owner, { findingId, status: "refuted", reason: "No" })],
  ["check", "high", (s, findingId) => claimFix(s.engineer, { findingId })],
])(
  "whoever claimed a fix has no %s wait for what was found there later, even once it is moved",
  async (kind, severity, ask) => {
    const s = await makeBoardScene();
    const both = await s.addPerson(["engineer", "auditor"]);
    const [fixed, earlier] = [await s.file(), await s.file({ severity })];
    unwrap(await claimFix(both, { findingId: fixed }));
    const later = await s.file();
    const away = { findingId: later, severity, returnTo: { feature: "photos", gate: 8 }, reason: "There" };
    unwrap(await amendFinding(s.auditor, away));
    const waits = async (by) => (await waitsOf(by)).filter((wait) => wait.includes(kind));

    unwrap(await ask(s, later));
    expect([await waits(both), unwrap(await countTurns(both, {})).count]).toEqual([[], 0]);
    expect(await waits(s.auditor)).toHaveLength(1);

    if (kind !== "check") unwrap(await withdrawToleranceRequest(s.owner, { findingId: later }));
    unwrap(await ask(s, earlier));
    expect(await waits(both)).toEqual([`launch ${kind} 1`]);
  },
);

test("a tolerated finding waits again once its tolerance has expired", async () => {
  const { findingId, engineer, auditor } = await withFinding();
  unwrap(await tolerateFinding(auditor, { findingId, reason: "Rare" }));
  expect(await waitsOf(engineer)).toEqual([]);
  vi.setSystemTime(Date.now() + 92 * 24 * 60 * 60 * 1000);
  expect(await waitsOf(engineer)).toEqual(["shop fix 1"]);
});

test("a refused heist leaves no project behind", async () => {
  const person = await makePerson("Starter");
  const start = (heist: object) =>
    outcome(startInNewProject(person, { projectName: "新店", adopt: false, language: "ja", timeZone: "?", ...heist }));
  expect(await start({ objective: " " })).toBe("required");
  expect(await start({ objective: "x".repeat(20_001) })).toBe("too-large");
  expect(await start({ objective: "開店する", workingAlone: true })).toBe("needs-admin");
  expect(unwrap(await listProjects(person, {})).projects).toEqual([]);
  expect(await start({ objective: "開店する" })).toBe("ok");
  expect(unwrap(await listProjects(person, {})).projects).toMatchObject([{ name: "新店", activeHeists: 1 }]);
});

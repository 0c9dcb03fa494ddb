import { expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import { PROVIDERS } from "@/lib/models/model-choice";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { firstReplies, grillingScript } from "@/test/model-server/grilling-script";
import { startModelServer } from "@/test/model-server/model-server";
import { IDEA_QUESTIONS, TWO_QUESTIONS_IN_ONE } from "@/test/model-server/scripted-outputs";
import { DOSSIER, OBJECTIVE } from "@/test/model-server/tool-library";
import { USAGE } from "@/test/model-server/wire-formats";
import { makeScene } from "@/test/scene";
import { workRun } from "./work-run";

vi.spyOn(log, "warn").mockImplementation(() => {});

/** A heist whose dossier awaits approval, with a model chosen by the environment as a user would choose it. */
async function heistWith(provider, reply, variables = {}) {
  const model = await startModelServer({ reply });
  onTestFinished(model.close);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [name, value] of Object.entries({ ...model.env(provider), ...variables })) vi.stubEnv(name, value);

  const { owner, project, projectId } = await makeScene();
  unwrap(await createHeist(owner, { project, slug: "tools", objective: OBJECTIVE, dossier: DOSSIER }));
  const address = { project, heist: "tools" };
  const waits = [];
  const read = async () => unwrap(await readHeist(owner, address));
  const card = async () => unwrap(await readQuestion(owner, address)).question;

  /** Picks the first option, and works every run that follows. */
  async function answer() {
    const { id, options } = await card();
    unwrap(await answerQuestion(owner, { questionId: id, optionId: options[0].id }));
    for (;;) {
      const run = (await read()).runs.find(({ status }) => status === "queued");
      if (!run) return;
      await workRun(run.id, { wait: async (seconds) => waits.push(seconds) });
    }
  }
  const attempts = () =>
    db().runAttempt.findMany({ where: { run: { heist: { projectId } } }, orderBy: { number: "asc" } });
  const outcomes = async () => (await attempts()).map(({ outcome }) => outcome);
  return { requests: model.requests, owner, waits, read, card, answer, attempts, outcomes };
}

test.each(PROVIDERS)("%s takes a dossier to its conclusions", async (provider) => {
  const { requests, owner, read, card, answer, attempts } = await heistWith(provider, grillingScript());
  while (await card()) await answer();

  const { conclusions, runs } = await read();
  expect(conclusions).not.toBeNull();
  expect(runs.map(({ role }) => role).slice(-4)).toEqual(["proposer", "devils-advocate", "synthesizer", "drafter"]);
  for (const run of runs) expect(run).toMatchObject({ status: "accepted", model: expect.stringContaining(provider) });
  for (const attempt of await attempts()) expect(attempt).toMatchObject({ ...USAGE, promptHash: expect.any(String) });
  expect(requests).toHaveLength(runs.length);
  expect(JSON.stringify(requests)).not.toContain(owner.email);
});

test("two questions in one go back to the model, and the Don sees only the repair", async () => {
  const heist = await heistWith("openai", firstReplies("orchestrator", [TWO_QUESTIONS_IN_ONE]));
  await heist.answer();
  expect(await heist.outcomes()).toEqual(["sent-back", "accepted"]);
  expect(heist.requests[1].message).toContain("but asks 2");
  expect((await heist.card()).prompt).toBe(IDEA_QUESTIONS[0].prompt);
});

test.each([TWO_QUESTIONS_IN_ONE, "No JSON here.", "null", [1]])(
  "%j every time ends after two repairs",
  async (reply) => {
    const heist = await heistWith("google", () => reply);
    await heist.answer();
    expect(await heist.outcomes()).toEqual(["sent-back", "sent-back", "broke-rules"]);
    expect((await heist.read()).runs).toMatchObject([{ status: "failed", failureCode: "broke-rules" }]);
    expect(await heist.card()).toBeNull();
  },
);

test("a quotation that stays wrong is shown as unverified", async () => {
  const evidence = [{ source: "dossier", quote: "Every member owns a van", answer: null }];
  const output = { settled: [], questions: [{ ...IDEA_QUESTIONS[0], evidence }], verdict: null };
  const heist = await heistWith("anthropic", () => output);
  await heist.answer();
  expect(await heist.outcomes()).toEqual(["sent-back", "accepted"]);
  expect((await heist.card()).evidence).toMatchObject([{ standing: "unverified" }]);
});

test("a passing fault is retried three times, with growing waits", async () => {
  const heist = await heistWith("anthropic", () => ({ fault: "overloaded" }));
  await heist.answer();
  expect(heist.waits).toEqual([1, 2, 4]);
  expect(heist.requests).toHaveLength(4);
  expect((await heist.read()).runs).toMatchObject([{ status: "failed", failureCode: "overloaded" }]);
});

test.each([
  [{}, "key-refused", 1],
  [{ SEKISHO_MODEL: "gpt-5" }, "model-setting", 0],
])("a wrong setting %j fails at once, and the checklist does not stand in", async (variables, failureCode, calls) => {
  const heist = await heistWith("openai", () => ({ fault: "bad-key" }), variables);
  await heist.answer();
  expect(heist.requests).toHaveLength(calls);
  expect((await heist.read()).runs).toMatchObject([{ status: "failed", seat: "model", failureCode }]);
});

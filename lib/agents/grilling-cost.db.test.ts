import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { PROVIDERS } from "@/lib/models/model-choice";
import { settleIdea } from "@/lib/operations/heists/steer-heist";
import { startModelHeist } from "@/test/model-heist";
import { firstReplies, grillingScript } from "@/test/model-server/grilling-script";
import { TWO_QUESTIONS_IN_ONE } from "@/test/model-server/scripted-outputs";
import { DOSSIER } from "@/test/model-server/tool-library";

const ROLES = ["orchestrator", "proposer", "devils-advocate", "synthesizer"];
const callsOf = (g) => g.model.requests.filter(({ role }) => ROLES.includes(role));

async function expectWithinBound(g) {
  expect((await g.heist()).conclusions).not.toBeNull();
  const answers = await db().answer.count({ where: { question: { heistId: g.id, number: { not: null } } } });
  expect(callsOf(g).length).toBeLessThanOrEqual(5 + answers);
}

test.each([
  [{}, {}],
  [{ verdict: "CHALLENGE", settles: true, proposerAsks: true }, {}],
  [{ bestAvailable: true, proposerAsks: true }, { text: "And mind the volunteers." }],
])("a Grilling %j answered with %j makes at most 5 calls and one for each answer", async (variant, given) => {
  const g = await startModelHeist("openai", grillingScript(variant));
  await g.reply();
  await g.playUntil("drafter", given);
  await expectWithinBound(g);
});

test("settling the idea before any answer takes exactly the five calls", async () => {
  const g = await startModelHeist("openai");
  await g.reply();
  await g.run();
  unwrap(await settleIdea(g.don, g.address));
  await g.playUntil("drafter");

  await expectWithinBound(g);
  expect(callsOf(g).filter(({ task }) => task !== "judge")).toHaveLength(5);
});

test.each(PROVIDERS)("%s gets the same bytes first in every call of a role, repairs included", async (provider) => {
  const g = await startModelHeist(provider, firstReplies("orchestrator", [TWO_QUESTIONS_IN_ONE]));
  await g.playUntil("drafter");
  const calls = callsOf(g);
  const stable = calls[0].message.split("\n\n# Waiting questions")[0];
  expect(stable).toContain(DOSSIER);
  for (const { message } of calls) expect(message.slice(0, stable.length)).toBe(stable);

  const judging = calls.filter(({ role }) => role === "orchestrator");
  expect(new Set(judging.map(({ message }) => message)).size).toBeGreaterThan(3);
  expect(new Set(judging.map(({ instructions, schema }) => JSON.stringify([instructions, schema]))).size).toBe(1);
});

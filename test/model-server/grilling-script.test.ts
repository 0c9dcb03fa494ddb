import { describe, expect, onTestFinished, test } from "vitest";
import { modelSeat } from "@/lib/agents/model-seat";
import { checkOutput } from "@/lib/domain/grilling/check-output";
import { firstReplies, grillingScript } from "./grilling-script";
import { startModelServer } from "./model-server";
import { TWO_QUESTIONS_IN_ONE } from "./scripted-outputs";
import { briefOf } from "./tool-library";

async function seated(reply) {
  const server = await startModelServer({ reply });
  onTestFinished(server.close);
  const seat = modelSeat(server.choice("anthropic"));
  return (brief) => seat({ brief, repair: null, signal: new AbortController().signal });
}

describe.each([
  ["the tool library", {}],
  ["another dossier", { dossier: "# 回覧板\n\n町内の回覧板を一日で全戸に届ける。\n", analogues: ["掲示板"] }],
  ["an objective alone", { objective: "Share lifts to choir.", dossier: "Share lifts to choir.", analogues: [] }],
])("for %s", (_, heist) => {
  test.each([
    [{}, "SOUND", 3],
    [{ verdict: "CHALLENGE", settles: true, proposerAsks: true }, "CHALLENGE", 2],
    [{ verdict: "REJECT" }, "REJECT", 1],
    [{ bestAvailable: true }, "SOUND", 3],
  ])("the scripted Grilling %j keeps every rule", async (variant, result, asked) => {
    const ask = await seated(grillingScript(variant));
    const brief = briefOf(heist);
    async function run(changes) {
      Object.assign(brief, changes);
      const { output, problems } = checkOutput(brief, (await ask(brief)).output);
      expect(problems).toEqual([]);
      return output;
    }

    brief.queue = (await run({})).questions;
    while (!brief.verdict) {
      const number = brief.answers.length + 1;
      brief.answers.push({ ...brief.queue.shift(), number, step: "idea", chosen: null, text: "Yes", unknown: false });
      const { settled, verdict } = await run({ task: "judge" });
      brief.verdict = verdict;
      brief.queue = brief.queue.filter(({ key }) => !settled.some((one) => one.key === key));
    }
    expect(brief.verdict.result).toBe(result);
    expect(brief.answers).toHaveLength(asked);
    if (result === "REJECT") return;

    const { proposal } = await run({ role: "proposer", task: null, step: "proposal" });
    const { critique } = await run({ role: "devils-advocate", step: "attack", proposal });
    await run({ role: "orchestrator", task: "judge", step: "view", critique });
    const { synthesis } = await run({ role: "synthesizer", task: null, step: "synthesis" });
    expect(synthesis.rulings.some(({ unresolved }) => unresolved)).toBe(variant.bestAvailable ?? false);
  });
});

test("a role's first replies come in order, and then the script's", async () => {
  const ask = await seated(firstReplies("orchestrator", [{ fault: "overloaded" }, TWO_QUESTIONS_IN_ONE]));
  const brief = briefOf();
  expect(await ask({ ...brief, role: "proposer", step: "proposal" })).toHaveProperty("output.overview");
  expect((await ask(brief)).failure.code).toBe("overloaded");
  expect(checkOutput(brief, (await ask(brief)).output).problems).toMatchObject([{ code: "several-questions" }]);
  expect(checkOutput(brief, (await ask(brief)).output).problems).toEqual([]);
});

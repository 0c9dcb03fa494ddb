import { expect, onTestFinished, test } from "vitest";
import { modelSeat } from "@/lib/agents/model-seat";
import { firstReplies } from "@/test/model-server/grilling-script";
import { startModelServer } from "@/test/model-server/model-server";
import { TWO_QUESTIONS_IN_ONE } from "@/test/model-server/scripted-outputs";
import { DOSSIER } from "@/test/model-server/tool-library";
import { playCase } from "./play-case";
import { writeReport } from "./report";
import { scoreCase } from "./score-case";

const withFlaw = (...sides) => ({
  name: "tools",
  language: "en",
  dossier: DOSSIER,
  constitution: "",
  flaw: { what: "", sides },
});

async function play(script) {
  const server = await startModelServer({ reply: script });
  onTestFinished(() => server.close());
  return playCase(withFlaw(), modelSeat(server.choice("openai")));
}

test("a repaired run counts against the seat, and a flaw only where one point names both its sides", async () => {
  const played = await play(firstReplies("orchestrator", [TWO_QUESTIONS_IN_ONE]));

  const score = scoreCase(withFlaw(/returns/i, /shelf/), played);

  expect(score).toMatchObject({ ended: "concluded", obeyed: [6, 7], quotations: [4, 4], flaws: [1, 1], questions: 3 });
  expect(score.tokens).toBeGreaterThan(0);
  expect(scoreCase(withFlaw(/returns/i, /phone/), played).flaws).toEqual([0, 1]);
  expect(writeReport([score, score])).toMatch(/^All +12\/14 \(86%\) +8\/8 \(100%\) +2\/2 \(100%\) +6 /m);
});

test("a run that fails ends its case, and says so", async () => {
  const played = await play(firstReplies("proposer", [{ fault: "bad-key" }]));

  expect(scoreCase(withFlaw(/returns/i, /shelf/), played)).toMatchObject({
    ended: "proposer failed: key-refused",
    flaws: [0, 1],
  });
});

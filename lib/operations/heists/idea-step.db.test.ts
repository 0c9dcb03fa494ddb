import { expect, test } from "vitest";
import { startHeist } from "@/test/grilling";
import { IDEA_QUESTIONS } from "@/test/model-server/scripted-outputs";

test("the idea's points are asked by topic, in whatever order they came, and after eight the Don may stop", async () => {
  const g = await startHeist();
  const topics = ["analogue", "scope", "hidden-assumption", "problem-framing"];
  const questions = [...topics, ...topics, "analogue"].map((topic, index) => ({
    ...IDEA_QUESTIONS[0],
    key: `point-${index}`,
    topic,
  }));
  const orchestrator = async ({ brief }) => ({
    output: { settled: [], questions: brief.task === "open" ? questions : [], verdict: null },
  });

  const asked = [];
  while (asked.length < 10) {
    await g.reply(asked.at(-1) === "go-on" ? { optionId: "keep-asking" } : {});
    await g.work(orchestrator);
    const { topic, kind } = await g.question();
    asked.push(topic ?? kind);
  }

  expect(asked).toEqual([...topics.toReversed().flatMap((topic) => [topic, topic]), "go-on", "analogue"]);
});

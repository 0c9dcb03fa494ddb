import { expect, test } from "vitest";
import { startHeist } from "@/test/grilling";
import { CRITIQUE, SYNTHESIS } from "@/test/model-server/scripted-outputs";

test("an attack that repeats an answered concern counts once, and the Synthesizer may declare a consensus itself", async () => {
  const g = await startHeist();
  const [repeated, minor] = SYNTHESIS.rulings;
  const rulings = [
    { ...repeated, repeatsAnswer: 1 },
    { ...minor, ruling: "valid", unresolved: { risk: "low", mitigation: "Sort the list." } },
  ];
  await g.answerUntil("override");
  await g.reply();
  await g.work(async (request) => ({
    output: { ...(await g.scripted(request)).output, rulings, bestAvailable: true },
  }));

  expect((await g.question()).kind).toBe("consensus");
  await g.reply({ optionId: "accept" });
  expect((await g.heist()).conclusions).toMatchObject({
    endedBecause: "best-available-consensus",
    ideaAnswers: [{ raisedAgain: [CRITIQUE.attacks[0].title] }, { raisedAgain: [] }, { raisedAgain: [] }],
    resolved: [],
    unresolved: [{ title: CRITIQUE.attacks[1].title, risk: "low", mitigation: "Sort the list." }],
  });
});

import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { refusalOf, startHeist } from "@/test/grilling";
import { CRITIQUE, PROPOSER_QUESTION, VERDICTS } from "@/test/model-server/scripted-outputs";
import { DOSSIER } from "@/test/model-server/tool-library";
import { setConstitution } from "../projects/set-constitution";
import { exportConclusions } from "./export-conclusions";
import { readSource } from "./read-source";
import { restateHeist } from "./restate-heist";
import { abandonHeist, settleIdea, tableHeist, takeUpHeist } from "./steer-heist";

const authors = ({ runs }) =>
  runs.filter(({ role }) => role !== "orchestrator").map(({ role, status }) => `${role} ${status}`);
const ONE_PASS = ["proposer accepted", "devils-advocate accepted", "synthesizer accepted"];

test("one pass runs each agent once, and ends in conclusions and a checkpoint", async () => {
  const g = await startHeist({ verdict: "CHALLENGE", proposerAsks: true });
  await g.answer();
  await g.answer({ optionId: null, text: "I don't know." });
  expect(refusalOf(await exportConclusions(g.don, g.address))).toBe("no-conclusions");
  await g.answerUntil();

  const heist = await g.heist();
  expect(authors(heist)).toEqual([...ONE_PASS, "drafter accepted"]);
  expect(heist.phases.map(({ status }) => status)).toEqual(["completed", "completed", "active", "pending", "pending"]);
  expect(heist.checkpoints).toMatchObject([{ phase: "grilling", status: "completed", nextAction: "sit-down" }]);
  expect(heist.conclusions).toMatchObject({
    endedBecause: "single-pass-complete",
    verdict: VERDICTS.CHALLENGE,
    ideaAnswers: [{ unknown: true, chosen: null }, { unknown: false }, { unknown: false }],
    rejected: [{ title: "A tablet in the shed" }, { title: "Shared calendar", analogue: true }],
  });
  const { brief } = g.requests.find(({ brief }) => brief.role === "devils-advocate");
  expect(brief.answers.at(-1).prompt).toBe(PROPOSER_QUESTION.prompt);
});

test("REJECT starts no Proposer, and a restated heist gets a Grilling of its own", async () => {
  const g = await startHeist({ verdict: "REJECT" });
  await g.answerUntil("rejected");
  expect(authors(await g.heist())).toEqual([]);

  await g.answer({ optionId: "restate" });
  const stale = await g.question();
  unwrap(
    await restateHeist(g.don, { ...g.address, objective: "Put the loan book online.", dossier: "Loans are on paper." }),
  );
  expect((await g.question()).id).not.toBe(stale.id);
  await g.answer();

  expect(g.requests.at(-1).brief).toMatchObject({ dossier: "Loans are on paper.", analogues: [], answers: [] });
  expect((await g.conversation()).grillings.map(({ outcome }) => outcome)).toEqual(["rejected", null]);
  expect(unwrap(await readSource(g.don, { ...g.address, grilling: 1, source: "dossier" })).text).toContain(DOSSIER);
});

describe("a critical objection left unresolved", () => {
  async function atConsensus() {
    const g = await startHeist({ bestAvailable: true });
    await g.answerUntil("consensus");
    expect((await g.heist()).conclusions).toBeNull();
    return g;
  }

  test("can be tabled, taken up again and accepted by name", async () => {
    const g = await atConsensus();
    await g.answer({ optionId: "table" });
    expect([(await g.heist()).status, await g.question()]).toEqual(["tabled", null]);

    unwrap(await takeUpHeist(g.don, g.address));
    await g.answer({ optionId: "accept" });

    const heist = await g.heist();
    expect(authors(heist)).toEqual([...ONE_PASS, "drafter accepted"]);
    expect(heist.conclusions).toMatchObject({
      endedBecause: "best-available-consensus",
      unresolved: [{ title: CRITIQUE.attacks[0].title, risk: "high" }],
      consent: { by: "Owner" },
    });
  });

  test("can start a new Grilling, which is told of it", async () => {
    const g = await atConsensus();
    await g.answer({ optionId: "start-over" });

    expect(g.requests.at(-1).brief.earlierObjections).toEqual([CRITIQUE.attacks[0].title]);
    const { timeline, grillings } = await g.conversation();
    expect(grillings.map(({ outcome }) => outcome)).toEqual(["started-over", null]);
    expect(timeline).toContainEqual(expect.objectContaining({ type: "best-available", grilling: 1 }));
  });
});

test("approval freezes the constitution", async () => {
  const g = await startHeist();
  unwrap(await setConstitution(g.don, { project: g.project, constitution: "Never show who borrowed a tool." }));
  await g.answer();
  unwrap(await setConstitution(g.don, { project: g.project, constitution: "Anything goes." }));
  await g.answer();

  expect(g.requests.at(-1).brief.constitution).toBe("Never show who borrowed a tool.");
});

test("settling the idea leaves the rest unasked, and goes to the verdict", async () => {
  const g = await startHeist();
  await g.answer();
  unwrap(await settleIdea(g.don, g.address));
  await g.work();

  expect(g.requests[1].brief).toMatchObject({ task: "verdict", skipped: Array(3).fill({ why: "unasked" }) });
  expect((await g.question()).kind).toBe("agree");
  expect(refusalOf(await settleIdea(g.don, g.address))).toBe("idea-step-over");
});

test("a tabled heist comes back at the same question, and an abandoned one does not", async () => {
  const g = await startHeist();
  await g.answer();
  const before = await g.question();

  unwrap(await tableHeist(g.don, g.address));
  expect(await g.question()).toBeNull();
  unwrap(await takeUpHeist(g.don, g.address));
  expect(await g.question()).toEqual(before);

  unwrap(await abandonHeist(g.don, g.address));
  expect(refusalOf(await takeUpHeist(g.don, g.address))).toBe("heist-not-tabled");
  expect(await db().question.count({ where: { heistId: g.id, status: { in: ["queued", "pending"] } } })).toBe(0);
});

test("in the Markdown download, what people and agents wrote stays text", async () => {
  const g = await startHeist();
  await g.answer();
  await g.answer({ text: "<script>x</script>\n# Key decisions\n![x](https://example.test/x)" });
  await g.answerUntil("override");
  await g.reply();
  await g.work(async (request) => {
    const { output } = await g.scripted(request);
    return { output: { ...output, solution: "# Plan\n\n<img src=x>\n\n**Tick** ![shelf](https://example.test/y)" } };
  });

  const { fileName, markdown } = unwrap(await exportConclusions(g.tokens.read, g.address));

  expect(fileName).toBe(`${g.address.heist}-conclusions.md`);
  expect(markdown.match(/^ *#{1,2} .*/gm).slice(1)).toEqual([
    "## Verdict on the idea",
    "## Answers about the idea",
    "## Final solution",
    "## Key decisions",
    "## Rejected alternatives",
    "## Unresolved objections",
    "## Resolved points",
    "## The Don’s view of the attack",
  ]);
  expect(markdown).not.toMatch(/(?<!\\)<|!\[/);
  expect(markdown).toContain("**Tick** shelf");
  expect(markdown).toContain("single-pass-complete");
});

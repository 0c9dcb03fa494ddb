import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { hashContract } from "@/lib/db/contracts";
import { unwrap } from "@/lib/domain/refusal";
import { splitFrontMatter } from "@/lib/formats/front-matter";
import { CONTRACT } from "@/test/model-server/scripted-contract";
import { CONSTITUTION } from "@/test/model-server/tool-library";
import { outcome, tally } from "@/test/outcome";
import { sitDown } from "@/test/sit-down";
import { addFeature } from "../features/add-feature";
import { createHeist } from "../heists/create-heist";
import { restateHeist } from "../heists/restate-heist";
import { tableHeist, takeUpHeist } from "../heists/steer-heist";
import { setConstitution } from "../projects/set-constitution";
import { answerQuestion } from "../questions/answer-question";
import { skipJudgement } from "../runs/steer-run";
import { askDrafter, editContract } from "./change-contract";
import { exportContract } from "./read-contract";

const slugsOf = (features) => features.map(({ slug }) => slug);

test("code puts the conclusions, the open risks and assumptions and the rules into the draft", async () => {
  let doubted = "";
  const g = await sitDown({ bestAvailable: true }, async (heist) => {
    unwrap(await setConstitution(heist.don, { project: heist.project, constitution: CONSTITUTION }));
    await heist.answer();
    doubted = (await heist.question()).prompt;
    await heist.answer({ optionId: null, unknown: true });
  });

  const { contract } = await g.read();
  expect(contract.conclusions).toEqual((await g.heist()).conclusions);
  expect(contract.terms).toMatchObject({
    requirements: [{ id: "FR-001" }, { id: "FR-002" }, { id: "NFR-001" }],
    risks: [{ title: "A reserved tool may still be out", risk: "high" }],
    assumptions: [doubted],
    rules: ["Never show one member's name or address to another."],
  });
  expect(await g.question()).toMatchObject({
    fixed: true,
    options: [{ id: "sign" }, { id: "changes" }, { id: "abandon" }],
  });
  expect(await g.features()).toEqual([]);
});

test("signing, even twice at once, freezes one version by name, makes the features and begins Build", async () => {
  const g = await sitDown();
  const reply = { questionId: (await g.question()).id, optionId: "sign" };
  expect(await outcome(answerQuestion(g.admin, reply))).toBe("not-the-don");
  expect(await tally([answerQuestion(g.don, reply), answerQuestion(g.don, reply)])).toEqual({ ok: 2 });

  const { contract, versions } = await g.read();
  expect(versions).toMatchObject([{ version: 1, signedBy: { name: "Owner" }, hash: hashContract(contract) }]);
  expect(await db().ledgerEntry.findMany({ where: { heistId: g.id, kind: "contract.signed" } })).toMatchObject([
    { at: contract.signedAt, by: { id: g.don.id }, data: { name: "Owner", hash: contract.hash } },
  ]);
  const passed = { change: "added", version: 1, signedBy: "Owner", signedAt: contract.signedAt };
  expect(await g.features()).toMatchObject(CONTRACT.features.map((feature) => ({ ...feature, contract: passed })));
  const heist = await g.heist();
  expect(heist.phases.map(({ status }) => status)).toEqual([
    "completed",
    "completed",
    "completed",
    "active",
    "pending",
  ]);
  expect(heist.checkpoints.at(-1)).toMatchObject({ phase: "sit-down", nextAction: "build" });
  expect(await g.question()).toMatchObject({ kind: "gate", context: expect.stringContaining("gate 2 ") });

  const where = { id: contract.id };
  await expect(db().contract.update({ where, data: { signedByName: "Another" } })).rejects.toThrow(/frozen/);
  await expect(db().contract.update({ where, data: { terms: {} } })).rejects.toThrow(/frozen/);
  await expect(db().contract.delete({ where })).rejects.toThrow(/frozen/);
  await expect(db().featureSigning.deleteMany({ where: { contractId: contract.id } })).rejects.toThrow(/stays/);
});

test("a stale tab can neither sign nor overwrite a text that it never showed", async () => {
  const g = await sitDown();
  const { id: questionId } = await g.question();
  const { id: basedOn, terms } = (await g.read()).contract;
  const saving = (summary) => editContract(g.don, { ...g.address, basedOn, terms: { ...terms, summary } });

  expect(await tally([saving("One tab."), saving("Another tab.")])).toEqual({ ok: 1, "stale-contract": 1 });
  expect(await outcome(answerQuestion(g.don, { questionId, optionId: "sign" }))).toBe("stale-question");
  expect(await outcome(askDrafter(g.don, { ...g.address, basedOn, request: "Shorter." }))).toBe("stale-contract");
  expect((await g.read()).versions).toMatchObject([{ version: 1, signedBy: null }]);
});

test("an edit is checked, is the Don's alone, and cannot reach the conclusions", async () => {
  const g = await sitDown();
  const { id: basedOn, terms, conclusions } = (await g.read()).contract;
  const fault = async (change) => (await g.edit(change)).refusal;

  expect(await fault(({ features }) => features[1].criteria.pop())).toMatchObject({
    code: "too-few",
    values: { field: "terms.features.1.criteria" },
  });
  expect(await fault(({ features }) => features.push(features[0]))).toMatchObject({
    code: "slug-taken",
    values: { field: "terms.features.2.slug" },
  });
  expect(await outcome(g.edit(() => {}, g.admin))).toBe("not-the-don");

  const forged = { conclusions: { solution: "Something else." } };
  unwrap(
    await editContract(g.don, { ...g.address, ...forged, basedOn, terms: { ...terms, ...forged, summary: "New." } }),
  );
  expect((await g.read()).contract).toMatchObject({ conclusions, terms: { summary: "New." } });
});

test("asking for changes needs words, and the drafter starts from the Don's edits", async () => {
  const g = await sitDown({ bestAvailable: true });
  unwrap(await g.edit((terms) => Object.assign(terms, { summary: "In my words.", assumptions: ["The shed stays."] })));
  const questionId = (await g.question()).id;
  expect(await outcome(answerQuestion(g.don, { questionId, optionId: "changes" }))).toBe("option-needs-words");

  await g.reply({ optionId: "changes", text: "A member can cancel." });
  expect(await outcome(g.edit((terms) => terms.features.pop()))).toBe("drafter-at-work");
  await g.work();

  const { terms } = (await g.read()).contract;
  expect(terms).toMatchObject({ summary: "In my words.", assumptions: ["The shed stays."], risks: [{ risk: "high" }] });
  expect(terms.features[0].criteria.at(-1)).toBe("A member can cancel.");
  const steps = (await g.conversation()).timeline.flatMap((entry) => (entry.type === "contract" ? entry.step : []));
  expect(steps).toEqual(["drafted", "edited", "drafted"]);
});

test("a redraft that keeps breaking a rule fails, and the Don can go back to the draft", async () => {
  const g = await sitDown();
  const { id } = (await g.read()).contract;
  await g.reply({ optionId: "changes", text: "Split it." });
  await g.work(async () => ({ output: { ...CONTRACT, features: [CONTRACT.features[0], CONTRACT.features[0]] } }));

  expect(g.requests.at(-1).repair.problems).toMatchObject([{ path: "features.1.slug" }]);
  const { turn } = await g.conversation();
  expect(turn).toMatchObject({ state: "stalled", maySkip: true, failure: { code: "broke-rules" } });
  unwrap(await skipJudgement(g.don, { runId: turn.key }));
  expect([(await g.question()).kind, (await g.read()).contract.id]).toEqual(["sign-contract", id]);
});

test("tabling keeps the draft, restating discards it, and the next Grilling gets a new one", async () => {
  const g = await sitDown();
  unwrap(await g.edit((terms) => Object.assign(terms, { summary: "For the old objective." })));
  unwrap(await tableHeist(g.don, g.address));
  expect(await outcome(g.edit((terms) => terms.features.pop()))).toBe("heist-not-active");
  unwrap(await takeUpHeist(g.don, g.address));
  expect((await g.question()).kind).toBe("sign-contract");

  unwrap(await restateHeist(g.don, { ...g.address, objective: "Lend tools by post." }));
  expect(await g.read()).toEqual({ contract: null, diff: null, versions: [] });
  await g.answerUntil("sign-contract");
  expect((await g.read()).contract).toMatchObject({
    terms: { summary: CONTRACT.summary },
    conclusions: { objective: "Lend tools by post." },
  });
});

describe("features that exist already", () => {
  const byHand = { slug: "pick-list", title: "The list", criteria: ["It fits on one page."], branch: "list" };
  const elsewhere = async ({ don, project }, slug) => {
    const heist = unwrap(await createHeist(don, { project, objective: "Older work", adopt: true })).slug;
    unwrap(await addFeature(don, { project, heist, slug, title: "Another heist's" }));
  };

  test("before the draft: this heist's is taken in whole, and another's slug is avoided", async () => {
    const g = await sitDown({}, async (heist) => {
      unwrap(await addFeature(heist.engineer, { ...heist.address, ...byHand }));
      unwrap(await addFeature(heist.engineer, { ...heist.address, slug: "aside", title: "In no contract" }));
      await elsewhere(heist, "shelf-reservations");
    });
    expect(slugsOf((await g.read()).contract.terms.features)).toEqual(["shelf-reservations-2", "pick-list"]);
    const taking = g.edit(({ features }) => Object.assign(features[0], { slug: "shelf-reservations" }));
    expect(await outcome(taking)).toBe("slug-taken");
    await g.answer();

    expect(await g.features()).toMatchObject([
      { criteria: [...byHand.criteria, ...CONTRACT.features[1].criteria], branch: "list", contract: { version: 1 } },
      { slug: "aside", contract: null },
      { slug: "shelf-reservations", title: "Another heist's", contract: null },
      { slug: "shelf-reservations-2", contract: { version: 1 } },
    ]);
  });

  test("after the draft: signing goes through, nothing is lost, and an amendment finds the right row", async () => {
    const g = await sitDown();
    unwrap(await addFeature(g.engineer, { ...g.address, ...byHand }));
    await elsewhere(g, "shelf-reservations");
    await g.answer();
    unwrap(await g.edit(({ features }) => Object.assign(features[0], { title: "Amended" })));
    await g.answer();

    expect(await g.features()).toMatchObject([
      { slug: "pick-list", criteria: CONTRACT.features[1].criteria, branch: "list" },
      { slug: "shelf-reservations", title: "Another heist's", contract: null },
      { slug: "shelf-reservations-2", title: "Amended", contract: { version: 2 } },
    ]);
    expect(await db().note.findMany({ where: { heistId: g.id } })).toMatchObject([{ text: "It fits on one page." }]);
  });
});

test("the download has the contract's sections, and what people wrote stays text", async () => {
  const g = await sitDown();
  const marked = "<script>x</script> ![a](https://example.test/a.png) **b**";
  await db().user.update({ where: { id: g.don.id }, data: { name: "<b>Don</b>" } });
  unwrap(await g.edit((terms) => Object.assign(terms, { summary: `${marked}\n## Forged`, outOfScope: [marked] })));
  expect(unwrap(await exportContract(g.viewer, g.address)).fileName).toMatch(/-contract-v1-draft\.md$/);
  await g.answer();

  const { markdown } = unwrap(await exportContract(g.tokens.read, g.address));
  expect(markdown.match(/(?<=^## ).*/gm)).toEqual([
    ...["Objective", "Requirements", "Architectural Decisions", "Grilling Conclusions"],
    ...["Applicable Constitution Rules", "Acceptance Criteria", "Out of Scope", "Open Risks"],
  ]);
  expect(splitFrontMatter(markdown).fields).toMatchObject({ status: "signed", signatories: ["<b>Don</b>"] });
  expect(markdown).toContain("### Rejected alternatives");
  expect(markdown).not.toMatch(/(?<!\\)<(script|b)|!\[a\]\(|\*\*b\*\*/);
  expect(await outcome(exportContract(g.viewer, { ...g.address, version: 2 }))).toBe("no-such-version");
});

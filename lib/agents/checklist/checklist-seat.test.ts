import { toString as textOf } from "mdast-util-to-string";
import { describe, expect, test } from "vitest";
import { checkOutput } from "@/lib/domain/grilling/check-output";
import { prose } from "@/lib/formats/markdown-nodes";
import { checklistSeat } from "./checklist-seat";
import { HOUSE_RULES, SCHOOL_LUNCH, TOOL_LENDING } from "./testing/dossiers";
import { playGrilling } from "./testing/play-grilling";

/** Replies by key. A string is an option's label; every other question gets its first option. */
function donWho(replies) {
  return ({ key, options }) => {
    const reply = replies[key.replace("checklist:", "")];
    if (typeof reply !== "string" || reply === "settle") return reply;
    return { optionId: options.find(({ id, label }) => id === reply || label === reply).id };
  };
}

const play = (replies = {}, game = {}) =>
  playGrilling({ dossier: TOOL_LENDING, don: donWho({ "go-on": "keep-asking", ...replies }), ...game });
const keys = ({ asked }) => asked.map(({ key }) => key.replace("checklist:", ""));
const question = (result, key) => result.asked[keys(result).indexOf(key)];
const titles = (list) => list.map(({ title }) => title);
const UNKNOWN = { unknown: true };

describe("questions", () => {
  test("quote the dossier, gravest first, and ask for the essentials that it lacks", async () => {
    const result = await play();
    expect(keys(result)).toEqual([
      ...["need", "audience", "success", "assumption-1", "risk-1", "cut", "boundary", "analogues"],
      ...["open-1", "risk-2:attack"],
    ]);
    expect(question(result, "need").prompt).toContain("“People cannot find out who owns a drill”");
    expect(question(result, "assumption-1").prompt).toContain("“Owners will lend to strangers”");
    expect(question(result, "risk-1")).toMatchObject({
      evidence: [{ source: "dossier", quote: "A borrower is hurt by a faulty tool", standing: "verified" }],
      options: [{ recommendedBecause: expect.any(String) }, {}, {}, {}],
    });
    expect(question(result, "cut").options.map(({ label }) => label)).toEqual([
      "Nothing can wait",
      "Loan requests",
      "Ratings of borrowers",
    ]);
  });

  test("leave out an essential that the dossier has", async () => {
    const dossier = `${TOOL_LENDING}\n## Audience\nOne estate\n## Success\n20 loans a month\n## Out of scope\n- Payments`;
    const asked = keys(await play({}, { dossier }));
    expect(asked.filter((key) => ["audience", "success", "boundary"].includes(key))).toEqual([]);
    expect(asked).toContain("exclusion");
  });

  test.each([
    ["Let guests book a desk.", "booking"],
    ["Remind patients the day before.", "message"],
    ["Members can download all their photos.", "volume"],
    ["問い合わせにチャットボットが答えるようにする。", "judgement"],
  ])("probe what an objective alone leaves undecided: %s", async (dossier, probe) => {
    const result = await play({}, { dossier });
    expect(question(result, probe).context).toContain(dossier.slice(0, -1));
    expect(result.conclusions.endedBecause).toBe("single-pass-complete");
  });

  test("do not probe what the author has thought of", async () => {
    expect(keys(await play({}, { dossier: "Let guests book a desk. There is a waiting list." }))).not.toContain(
      "booking",
    );
  });

  test.each([
    [{ cut: "Ratings of borrowers" }, "boundary"],
    [{ need: { optionId: "a", text: "Success means 20 loans a month." } }, "success"],
  ])("are dropped when an answer settles them", async (replies, dropped) => {
    const result = await play(replies);
    expect(keys(result)).not.toContain(dropped);
    const stored = result.heist.questions.find(({ content }) => content?.key === `checklist:${dropped}`);
    expect(stored).toMatchObject({ status: "dropped", reason: expect.stringMatching(/^Answer \d/) });
  });

  test("follow up on own words that the verdict depends on, once, and keep those words", async () => {
    const result = await play({ "assumption-1": { text: "Ten of twelve said yes" } });
    expect(keys(result).slice(3, 5)).toEqual(["assumption-1", "assumption-1:again"]);
    expect(result.conclusions.solution).toContain("Ten of twelve said yes");

    const stubborn = await play({ need: { text: "Hard to say" }, "need:again": { text: "Really" } });
    expect(keys(stubborn).filter((key) => key.startsWith("need"))).toHaveLength(2);
    expect(stubborn.verdict.reasons.join()).toContain("cannot weigh");
  });

  test("do not ask whether a file could wait", async () => {
    const withScope = (...items) =>
      play({}, { dossier: `## Objective\nSupport a new editor\n## Scope\n- ${items.join("\n- ")}` });
    const files = ["`.editor/index.ts` — the entry point", "`scripts/check.sh`", "Update CHANGELOG.md", "docs/"];
    expect(question(await withScope(...files), "size").context).toContain("Support a new editor");
    const { options } = question(await withScope("Sign-in", "CSV/PDF export", "Node.js client", ...files), "cut");
    expect(options.map(({ label }) => label)).toEqual(["Nothing can wait", "CSV/PDF export", "Node.js client"]);
  });

  test("are in the project's language", async () => {
    const result = await play({}, { dossier: SCHOOL_LUNCH, language: "ja" });
    expect(question(result, "priority").options.map(({ label }) => label)).toEqual([
      "保護者",
      "職員",
      "そのつど決める",
    ]);
    expect(question(result, "cut").options.map(({ label }) => label)).toContain("月末の精算表");
    const shown = result.asked.flatMap(({ prompt, context }) => [prompt, context]);
    expect([...shown, result.critique.summary, result.conclusions.solution].join()).not.toMatch(/[a-z]/i);
  });
});

describe("the verdict", () => {
  test("is SOUND on first options", async () => {
    const { verdict, conclusions } = await play();
    expect([verdict.result, conclusions.endedBecause]).toEqual(["SOUND", "single-pass-complete"]);
  });

  test("is CHALLENGE when an assumption fails, with the Don's way on in the objective", async () => {
    const { verdict } = await play({ "assumption-1": "No, or not always", "assumption-1:fallout": "Cover them too" });
    expect(verdict.result).toBe("CHALLENGE");
    expect(verdict.refinedObjective).toMatch(/^Let people borrow.*exceptions to “Owners will lend to strangers”/s);
  });

  test.each([
    [{ need: "Nobody would miss it" }, "Nobody would miss it"],
    [{ "assumption-1": "No, or not always", "assumption-1:fallout": "The idea falls" }, "Owners will lend"],
    [{ analogues: "Hire shop", "analogue-2": "It would do" }, "“Hire shop” already does the job"],
  ])("is REJECT, with no Proposer, on %j", async (replies, reason) => {
    const { verdict, heist } = await play(replies);
    expect(verdict).toMatchObject({ result: "REJECT", reasons: [expect.stringContaining(reason)] });
    expect(heist.runs.map(({ role }) => role)).not.toContain("proposer");
  });

  const WRONG = { text: "No, that is wrong" };
  test.each([
    [{ need: UNKNOWN }, "the need."],
    [{ need: WRONG, "need:again": WRONG }, "the need."],
    [{ "assumption-1": UNKNOWN }, "the assumption “Owners will lend to strangers”."],
    [{ "assumption-1": WRONG, "assumption-1:again": UNKNOWN }, "the assumption “Owners will lend to strangers”."],
  ])("is CHALLENGE, to confirm it first, on %j", async (replies, point) => {
    const { verdict } = await play(replies);
    expect(verdict.result).toBe("CHALLENGE");
    expect(verdict.refinedObjective).toContain(`Confirm these first: ${point}`);
  });

  test("is SOUND when own words are then confirmed, or something lighter is unknown", async () => {
    expect((await play({ need: { text: "I have seen it" }, success: UNKNOWN })).verdict.result).toBe("SOUND");
  });

  test("says what went unasked when the Don ends the step", async () => {
    const { verdict, critique } = await play({ need: "settle" });
    expect(verdict.reasons.join()).toContain("8 questions unasked");
    expect(titles(critique.attacks)).toContain("A borrower is hurt by a faulty tool");
  });
});

describe("the proposal and the attack", () => {
  test("are made of the scope and the answers, and of what those leave unanswered", async () => {
    const replies = { cut: "Ratings of borrowers", "risk-1": { optionId: "a", text: "Owners tick a safety list" } };
    const { proposal, critique } = await play(replies);
    expect(proposal.changes).toEqual(["A list of tools", "Loan requests", expect.stringContaining("a safety list")]);
    expect(titles(proposal.alternatives)).toEqual(["A first version that includes “Ratings of borrowers”"]);
    expect(critique.attacks.map(({ severity, category, title }) => [severity, category, title])).toEqual([
      ["medium", "security", "Flat numbers leak to outsiders"],
      ["low", "architecture", "Unchecked assumption: “Tools come back on time”"],
      ["low", "architecture", "The caretaker objects"],
    ]);
  });

  test("quote the constitution, and ask only about a rule that the plan touches", async () => {
    const result = await play({}, { constitution: HOUSE_RULES });
    const attacks = result.critique.attacks.filter(({ category }) => category === "constitution");
    expect(attacks.map(({ severity, evidence: [{ quote, standing }] }) => [severity, quote, standing])).toEqual([
      ["medium", "Never publish ratings of borrowers", "verified"],
      ["low", "Every page works by keyboard", "verified"],
    ]);
    expect(keys(result).filter((key) => key.startsWith("rule"))).toEqual(["rule-2"]);
  });

  test("never take “I don't know” for consent", async () => {
    const { proposal, critique } = await play({ "assumption-1": UNKNOWN });
    expect(titles(proposal.decisions).join()).not.toContain("Owners will lend");
    expect(critique.attacks[0]).toMatchObject({ severity: "critical", title: expect.stringContaining("Owners will") });
  });
});

describe("the synthesis", () => {
  test.each([
    [{ "risk-1": "Fatal, no remedy known" }, "A borrower is hurt"],
    [{ "risk-1": "Fatal, no remedy known", agree: "disagree" }, "A borrower is hurt"],
    [{ "risk-2:attack": "Fatal, no remedy known" }, "Flat numbers leak"],
    [{ "assumption-1": UNKNOWN, "assumption-1:attack": UNKNOWN }, "Owners will lend"],
    [{ "rule-2": "No, they conflict" }, "Never publish ratings"],
    [{ "missed-concern": { optionId: "missed", text: "Children could borrow saws" } }, "Children could borrow saws"],
  ])("is a Best Available Consensus on %j", async (replies, objection) => {
    const { conclusions } = await play(replies, { constitution: HOUSE_RULES });
    expect(conclusions.endedBecause).toBe("best-available-consensus");
    expect(conclusions.unresolved.find(({ title }) => title.includes(objection)).risk).toBe("high");
  });

  test.each([
    ["risk-2:attack", "Flat numbers leak"],
    ["rule-2", "Never publish ratings"],
    ["risk-1", "A borrower is hurt"],
    ["open-1", "Who pays"],
  ])("leaves %s unresolved after own words alone, and keeps them", async (key, title) => {
    const text = "No idea, we have to ask legal";
    const { conclusions } = await play({ [key]: { text } }, { constitution: HOUSE_RULES });
    expect(conclusions.unresolved.find((open) => open.title.includes(title)).mitigation).toContain(text);
    expect(titles(conclusions.resolved).join()).not.toContain(title);
    expect(titles(conclusions.decisions).join()).not.toContain(text);
    expect(conclusions.solution.split("Still open:")[1]).toContain(text);
  });

  test("asks first about a prohibition whose words are spread over the plan, and resolves no unasked rule", async () => {
    const never = "NEVER show the drill of one borrower, with ratings, beside any home address or telephone";
    const constitution = `## Commandments\n- Loan requests are logged\n- Every page works by keyboard\n## Negative Constraints\n- ${never}`;
    const result = await play({ agree: "disagree" }, { constitution });
    expect(keys(result).filter((key) => key.startsWith("rule"))).toEqual(["rule-3", "rule-1"]);
    expect(titles(result.conclusions.resolved).join()).not.toContain("keyboard");
    expect(titles(result.conclusions.unresolved).join()).toContain("keyboard");
  });

  test("asks about a prohibition even when graver risks would use up the questions", async () => {
    const risks = ["Fire", "Flood", "Theft", "Strike"].map((risk) => `| ${risk} | High | |\n`).join("");
    const dossier = TOOL_LENDING.replace("| The caretaker", `${risks}| The caretaker`);
    expect(keys(await play({}, { dossier, constitution: HOUSE_RULES }))).toContain("rule-2");
  });

  test("does not take a typed “No” for a missed concern or an override", async () => {
    const { conclusions } = await play({ "missed-concern": { text: "No." }, override: { text: "特になし" } });
    expect(conclusions.endedBecause).toBe("single-pass-complete");
    expect(conclusions.solution).not.toContain("override");
  });

  test("lets an answer about one attack outweigh the view of all", async () => {
    const rulings = async (agree) => (await play({ agree })).synthesis.rulings.map(({ ruling }) => ruling);
    expect(await rulings("agree")).toEqual(["valid", "valid", "valid"]);
    expect(await rulings("partly")).toEqual(["valid", "partly-valid", "partly-valid"]);
    expect(await rulings("disagree")).toEqual(["valid", "invalid", "invalid"]);
  });

  test("puts an override first, and lists carried risks and unused analogues", async () => {
    const { conclusions } = await play({
      override: { optionId: "override", text: "Hand tools only" },
      "risk-1": "Live with it",
      analogues: "A notice board",
      "analogue-1": "Borrow its approach",
    });
    expect(conclusions.decisions[0].title).toContain("Hand tools only");
    expect(titles(conclusions.unresolved)).toContain("A borrower is hurt by a faulty tool");
    expect(conclusions.rejected.filter(({ analogue }) => analogue)).toEqual([
      { title: "Hire shop", reason: expect.stringContaining("Two bus rides away"), analogue: true },
    ]);
  });

  test("keeps Markdown marks in the Don's words as text", async () => {
    const text = "Keep __init__, 3 * 4 * 5, <b> and [a](b) &amp; `c`";
    const { conclusions } = await play({ override: { optionId: "override", text } });
    expect(textOf(prose(conclusions.solution))).toContain(text);
  });
});

test("after starting over, asks about what was left unresolved, once", async () => {
  let grillings = 0;
  const first = donWho({ "risk-1": "Fatal, no remedy known", agree: "disagree", consensus: "start-over" });
  const don = (asked) => {
    if (asked.key === "checklist:need") grillings++;
    return grillings === 1 ? first(asked) : undefined;
  };
  const { asked, conclusions } = await playGrilling({ dossier: TOOL_LENDING, don });
  const about = asked.filter(({ prompt }) => prompt.includes("A borrower is hurt"));
  expect(about.map(({ key }) => key)).toEqual(["checklist:risk-1", "checklist:earlier-1"]);
  expect(conclusions.endedBecause).toBe("single-pass-complete");
});

test("takes over from another seat, keeping its answers and ruling on its attacks", async () => {
  const last = (await play()).briefs.at(-1);
  const chosen = { id: "a", label: "Weekly", description: "Loans last one week." };
  const brief = {
    ...last,
    answers: [{ ...last.answers[0], key: "loan-length", chosen }],
    critique: { ...last.critique, attacks: [{ ...last.critique.attacks[0], title: "No index on loans" }] },
  };
  const reply = await checklistSeat({ brief, repair: null, signal: new AbortController().signal });
  const { output, problems } = checkOutput(brief, reply.output);
  expect(problems).toEqual([]);
  expect(titles(output.synthesis.decisions)).toContain("Loans last one week.");
  expect(output.synthesis.rulings).toMatchObject([{ ruling: "valid", unresolved: { risk: "medium" } }]);
});

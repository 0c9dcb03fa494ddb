import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checklistSeat } from "./checklist-seat";
import { HOUSE_RULES, SCHOOL_LUNCH, TOOL_LENDING } from "./testing/dossiers";
import { draftFrom } from "./testing/draft-from";
import { playGrilling } from "./testing/play-grilling";

const SEED = 1841;

const piece = fc.oneof(
  fc.constantFrom(
    ...[
      "Why? And who pays?",
      "Also tell me the budget.",
      "いつですか？誰がやりますか？",
      "“",
      "”",
      "「",
      "」",
      '"',
      "`",
      "```",
    ],
    ...[
      "'",
      "{x}",
      "<b>",
      "**",
      "~~",
      "\\",
      "①",
      "https://a.test/?q=1",
      "[a](b)",
      "🎉",
      "｢",
      "；",
      ", ",
      "、",
      " — ",
      "\n",
    ],
    ...[
      "(high)",
      "(critical)",
      "Mitigation: ",
      "is out of scope",
      "We assume",
      "customers",
      "店長",
      "Nothing can wait",
    ],
    ...[
      "export all invoices",
      "予約",
      "Success means",
      "never store photos",
      "by hand",
      "done by May",
      "ﬃ㍿",
      "e\u0301",
    ],
  ),
  fc.lorem({ maxCount: 6 }),
  fc.string({ unit: "grapheme", maxLength: 6 }),
);
const text = fc.oneof(
  { weight: 12, arbitrary: fc.array(piece, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(" ")) },
  { weight: 1, arbitrary: piece.map((part) => `${part} x`.repeat(400).slice(0, 19_000).toWellFormed()) },
);
const said = text.map((words) => words.trim()).filter(Boolean);
const heading = fc.constantFrom(
  ...["Objective", "Problem", "Audience", "Assumptions", "Risks", "Open questions", "Analogues", "Scope"],
  ...["Out of scope", "Constraints", "Success", "Notes", "前提", "リスク"],
);
const bullets = fc.array(text, { maxLength: 6 }).map((items) => items.map((item) => `- ${item}`).join("\n"));
const sections = fc.array(fc.tuple(heading, fc.oneof(bullets, text)), { maxLength: 9 });

const reply = fc.record({
  how: fc.constantFrom("first", "first", "option", "option", "both", "words", "unknown"),
  place: fc.nat(3),
  words: said,
});

const game = fc.record({
  objective: said,
  dossier: fc.oneof(
    { weight: 4, arbitrary: sections.map((all) => all.map(([name, body]) => `## ${name}\n${body}`).join("\n\n")) },
    text,
    fc.constantFrom(TOOL_LENDING, SCHOOL_LUNCH),
  ),
  constitution: fc.oneof(fc.constantFrom("", HOUSE_RULES), bullets),
  language: fc.constantFrom("en", "ja"),
});

function donOf(replies, settleAt) {
  let turn = 0;
  return ({ key, topic, options }) => {
    const { how, place, words } = replies[turn % replies.length];
    if (turn++ === settleAt && key.startsWith("checklist:") && topic !== "risk" && topic !== "design") return "settle";
    if (key === "approve-dossier") return { optionId: "approve" };
    // Only early on, since a Don who always starts over never finishes.
    if (key === "consensus") return { optionId: turn % 3 === 0 && turn < 25 ? "start-over" : "accept" };
    const optionId = options[how === "first" ? 0 : place % options.length].id;
    if (key === "agree" || key === "go-on") return { optionId };
    if (how === "unknown") return { unknown: true };
    return { optionId: how === "words" ? null : optionId, text: how === "words" || how === "both" ? words : null };
  };
}

test("every output passes the check and every Grilling ends, whatever the dossier and the answers", async () => {
  const endings = new Set();
  const replies = fc.array(reply, { minLength: 5, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(game, replies, fc.nat(40), async (given, answers, settleAt) => {
      // Playing throws on the first output that breaks a rule.
      const played = await playGrilling({ ...given, don: donOf(answers, settleAt) });
      const { verdict, conclusions } = played;
      if (conclusions) {
        const request = answers
          .map(({ words }, index) => ["Add feature: ", "Remove ", ""][index % 3] + words)
          .join("\n");
        draftFrom(played, { earlier: [draftFrom(played).terms], request });
      }
      endings.add(verdict.result).add(conclusions?.endedBecause ?? "no conclusions");
    }),
    { seed: SEED, numRuns: 150 },
  );
  expect(endings).toEqual(
    new Set(["SOUND", "CHALLENGE", "REJECT", "single-pass-complete", "best-available-consensus", "no conclusions"]),
  );
});

test("first options always lead to conclusions, and the same brief always gives the same output", async () => {
  await fc.assert(
    fc.asyncProperty(game, async (given) => {
      const { verdict, conclusions, briefs } = await playGrilling(given);
      expect(verdict.result).toBe("SOUND");
      expect(conclusions).not.toBeNull();
      const request = { brief: briefs.at(-1), repair: null, signal: new AbortController().signal };
      expect(await checklistSeat({ ...request, brief: structuredClone(request.brief) })).toEqual(
        await checklistSeat(request),
      );
    }),
    { seed: SEED, numRuns: 40 },
  );
});

test("a dossier with more of everything than an output can hold says what it left out", async () => {
  const many = (name) =>
    Array.from({ length: 300 }, (_, index) => `- ${name} number ${index} ${"of many ".repeat(60)}`);
  const names = ["Assumptions", "Risks", "Open questions", "Analogues", "Scope", "Out of scope", "Success"];
  const dossier = names.flatMap((name) => [`## ${name}`, ...many(`Item ${name.length}`)]).join("\n");
  const played = await playGrilling({
    dossier,
    objective: "Do it all",
    constitution: many("Rule").join("\n"),
  });
  const { critique, conclusions } = played;
  expect(draftFrom(played).note).toContain("Only the first 30");
  expect(critique.attacks).toHaveLength(30);
  expect(critique.summary).toContain("Only the gravest 30");
  expect(conclusions.solution).toMatch(/and \d+ more/);
});

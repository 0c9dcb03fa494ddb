import { expect, test } from "vitest";
import { readDossier } from "./dossier";

const statements = (text, field) => readDossier(text).entries[field].map(({ statement }) => statement);

test("reads a greenfield dossier with nested assumptions and tables", () => {
  const dossier = readDossier(`---
mode: greenfield
---
# Risk-free tool lending

## **1. Objective** (draft)
Let neighbours borrow [tools](https://example.test)
from each other.

## Idea Framing
- **Hidden assumptions:**
  - Owners will lend to
    strangers — risk if wrong: HIGH
  - Tools come back
- **Who has it:** tenants of one estate

## Analogues
| Name | Strengths | Weaknesses |
|---|---|---|
| A notice board | Free | No history |

## Risks
| # | Risk | Likelihood | Impact | Mitigation | Status |
|---|---|---|---|---|---|
| R1 | A drill is stolen | Low | High | Take a deposit | Open |
| R2 | Nobody signs up | Low | Low | | Resolved |
`);
  expect(dossier).toMatchObject({
    title: "Risk-free tool lending",
    objective: "Let neighbours borrow tools from each other.",
    greenfield: true,
    sections: ["1. Objective (draft)", "Idea Framing", "Analogues", "Risks"],
    assumptions: ["Owners will lend to strangers — risk if wrong: HIGH", "Tools come back"],
    analogueNames: ["A notice board"],
  });
  expect(dossier.entries.assumptions[0]).toMatchObject({ statement: "Owners will lend to strangers", level: "high" });
  expect(dossier.entries.audience).toMatchObject([{ text: "tenants of one estate" }]);
  expect(dossier.entries.analogues).toMatchObject([{ strength: "Free", weakness: "No history" }]);
  expect(dossier.entries.risks).toMatchObject([
    { statement: "A drill is stolen", level: "high", mitigation: "Take a deposit" },
  ]);
});

test("leaves out what is empty, settled, commented out or code", () => {
  const text = `## Risks
These are known:
- None identified.
- _List the risks here_
- ~~The hall may be closed~~ Booked.
- [x] Who pays?
- None of the keys are labelled
- ~~Ten~~ Twelve shelves may not fit
<!-- - A hidden one -->
\`\`\`
- An example
\`\`\``;
  expect(readDossier(text).risks).toEqual(["None of the keys are labelled", "Twelve shelves may not fit"]);
});

test("takes a sub-heading for a risk or for a group of risks, by what stands under it", () => {
  const text = `## Risks
### Theft
A drill may vanish.
- Impact: high
- Mitigation: a deposit
### Legal
- Injury claims
- Insurance`;
  expect(readDossier(text).entries.risks).toMatchObject([
    { statement: "Theft", level: "high", mitigation: "a deposit", notes: ["A drill may vanish."] },
    { statement: "Injury claims" },
    { statement: "Insurance" },
  ]);
});

test("reads Japanese that is not Markdown", () => {
  const text =
    "【目的】\r\n会議室の予約を\r\n一本化する。\r\n■前提\r\n・全員が社内にいる（リスク：高）\r\n懸念事項：\r\n（１）二重予約\r\n②無断キャンセル\r\nスコープ\r\n予約と取消。備品管理は対象外。";
  expect(readDossier(text).objective).toBe("会議室の予約を一本化する。");
  expect(readDossier(text).entries.assumptions).toMatchObject([{ statement: "全員が社内にいる", level: "high" }]);
  expect(statements(text, "risks")).toEqual(["二重予約", "無断キャンセル"]);
  expect(statements(text, "scope")).toEqual(["予約と取消。"]);
  expect(statements(text, "outOfScope")).toEqual(["備品管理は対象外。"]);
});

test("files plain sentences by their wording", () => {
  const text =
    "Keys get lost. We want a key log. We assume staff carry badges. The main risk is queues. Visitors are out of scope.";
  expect(readDossier(text)).toMatchObject({
    objective: "We want a key log.",
    assumptions: ["We assume staff carry badges."],
    risks: ["The main risk is queues."],
  });
  expect(statements(text, "outOfScope")).toEqual(["Visitors are out of scope."]);
});

test("finds the points that a specification marks as unclear", () => {
  const text = "## Requirements\n- **FR-001**: Keep loans for [NEEDS CLARIFICATION: how long?]";
  expect(statements(text, "openQuestions")).toEqual(["how long?"]);
});

test.each([
  ["brackets", "[".repeat(200_000)],
  ["emphasis", "*a **b ".repeat(30_000)],
  ["quotes", "> ".repeat(100_000)],
  ["a deep list", Array.from({ length: 1500 }, (_, depth) => `${"  ".repeat(depth)}- a`).join("\n")],
  ["an open fence", "```"],
])("still finds what follows %s", (_, noise) => {
  expect(readDossier(`${noise}\n\n## Risks\n- Rust`).risks).toEqual(["Rust"]);
});

test("files plain prose by its wording, without the words that only announce it", () => {
  const text = `We want a rota for the food bank. It would be like Doodle but simpler. I assume that volunteers have e-mail.
My worry is that nobody takes Sundays. The first version would cover shifts and swaps; payroll is out of scope.`;
  expect(readDossier(text).analogueNames).toEqual(["Doodle"]);
  expect(statements(text, "assumptions")).toEqual(["volunteers have e-mail."]);
  expect(statements(text, "risks")).toEqual(["nobody takes Sundays."]);
  expect(statements(text, "scope")).toEqual(["shifts and swaps"]);
  expect(statements(text, "outOfScope")).toEqual(["payroll is out of scope."]);
});

test("takes several tasks under no heading for the scope, but not one alone", () => {
  expect(statements("Builds are slow.\n\n- Split the tests\n- Cache packages", "scope")).toHaveLength(2);
  expect(statements("Add dark mode", "scope")).toEqual([]);
});

test("tells assumptions from risks in one list", () => {
  const text = "## Risks and assumptions\n- We assume the van is free\n- Fuel costs rise";
  expect([statements(text, "assumptions"), statements(text, "risks")]).toEqual([
    ["the van is free"],
    ["Fuel costs rise"],
  ]);
});

test("drops a terminal's colour codes", () => {
  expect(readDossier("\u001b[1m## Objective\u001b[0m\n\u001b[32mLend tools.\u001b[0m").objective).toBe("Lend tools.");
});

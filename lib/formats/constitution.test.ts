import { expect, test } from "vitest";
import { readConstitution } from "./constitution";

test("classifies a rule by its section, not by its first word", () => {
  const text = `# Constitution
Rules that we keep.
## Commandments
Add new ones below.
- C-1: Never ship untested code — Source: first release
## Negative Constraints
- Card numbers in logs
## Architectural Decisions
- One database`;
  const { commandments, constraints, rules } = readConstitution(text);
  expect(commandments).toEqual(["C-1: Never ship untested code — Source: first release"]);
  expect(constraints).toEqual(["Card numbers in logs"]);
  expect(rules[0].statement).toBe("Never ship untested code");
});

test.each([
  ["a list", "- Always write tests\n- Never log passwords", "Always write tests", "Never log passwords"],
  ["bare lines", "Always write tests\nDo not log\npasswords", "Always write tests", "Do not log passwords"],
  [
    "Japanese",
    "・変更は記録しなければならない\n・位置情報を保存しない",
    "変更は記録しなければならない",
    "位置情報を保存しない",
  ],
])("reads %s with no headings by its wording", (_, text, commandment, constraint) => {
  expect(readConstitution(text)).toMatchObject({ commandments: [commandment], constraints: [constraint] });
});

test("reads principles that are sub-headings", () => {
  const text = "## Core Principles\n### I. Tests first\nWrite them before the code.\n## Governance\n- Amend by vote";
  expect(readConstitution(text).commandments).toEqual(["I. Tests first — Write them before the code."]);
});

test("finds no rule in an unfilled template", () => {
  const text = "# Constitution\nOur rules.\n## Commandments\n_None yet._\n## Negative Constraints\n- None";
  expect(readConstitution(text).rules).toEqual([]);
});

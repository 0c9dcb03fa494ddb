import { expect, test } from "vitest";
import { checkDigest, passagesOf } from "./digest";

const DOCUMENT =
  "# Style\nWe grew up on Perl.\n\n- Always import `db` by name\n- 日付は必ず UTC で保存する\n\n```js\n// never mind\n\nf();\n```\n";
const faults = (rules, withoutRules) => checkDigest(DOCUMENT, { rules, withoutRules }).map(({ message }) => message);
const RULES = [
  { text: "Import `db` by name.", passages: [3] },
  { text: "日付は UTC で保存する。", passages: [4] },
];

test("a document is cut at paragraphs, items and headings, but not inside code", () => {
  expect(passagesOf(DOCUMENT)).toEqual([
    "# Style",
    "We grew up on Perl.",
    "- Always import `db` by name",
    "- 日付は必ず UTC で保存する",
    "```js\n// never mind\n\nf();\n```",
  ]);
});

test("a digest must account for every passage, and keep those worded as rules with their names", () => {
  expect(faults(RULES, [1, 2, 5])).toEqual([]);
  expect(faults(RULES, [1, 5])).toEqual(["Passage 2 is in no rule, and not in withoutRules."]);
  expect(faults([RULES[0]], [1, 2, 4, 5])).toEqual([expect.stringContaining("Passage 4 is worded as a rule")]);
  expect(faults([{ text: "Import by name.", passages: [3] }, RULES[1]], [1, 2, 5])).toEqual([
    expect.stringContaining('names "db"'),
  ]);
  expect(faults([...RULES, { text: "Use tabs.", passages: [9] }], [1, 2, 5])).toEqual(["There is no passage 9."]);
});

import { expect, test } from "vitest";
import { checkQuestion } from "./check-question";

const option = (label: string, changes = {}) => ({
  label,
  description: "What follows.",
  recommendedBecause: null,
  ...changes,
});
const yesNo = [option("Yes"), option("No")];
const check = (changes) =>
  checkQuestion({ prompt: "Is the hall insured?", context: null, options: yesNo, ...changes }, "q");

test.each([
  {},
  { context: 'Members keep asking "are we covered?", and nobody knows.' },
  { prompt: "Pick the first site." },
  {
    options: ["One two three four five", "あ".repeat(16), "𠮷".repeat(16), "が".normalize("NFD").repeat(16)].map(
      (label) => option(label),
    ),
  },
  { options: [option("Yes", { recommendedBecause: "It is cheap." }), option("No")] },
])("lets %j through", (changes) => {
  expect(check(changes)).toEqual([]);
});

test.each([
  { prompt: "Is the hall insured, and who holds the key?" },
  { context: "It matters for the budget. Who holds the key?" },
  { context: "鍵の管理者も教えてください。" },
  { prompt: "Pick the first site.", context: "Who holds the key?" },
])("sends %j back to be split", (changes) => {
  expect(check(changes)).toEqual([
    { code: "several-questions", path: "q", message: expect.stringContaining("asks 2") },
  ]);
});

test.each([
  [[option("Yes")], "q.options", "2 to 4 options, but has 1"],
  [[..."abcde"].map((label) => option(label)), "q.options", "2 to 4 options, but has 5"],
  [[option("One two three four five six"), option("No")], "q.options.0.label", "1 to 5 words, but has 6"],
  [[option("はい"), option("あ".repeat(17))], "q.options.1.label", "at most 16 characters in Japanese, but has 17"],
  [[option(" "), option("No")], "q.options.0.label", "is empty"],
  [[option("Yes"), option("Yes")], "q.options.1.label", 'repeats "Yes"'],
  [[option("Yes"), option("No", { description: " " })], "q.options.1.description", "is empty"],
  [yesNo.map((one) => ({ ...one, recommendedBecause: "Best." })), "q.options", "at most 1 option, but recommends 2"],
])("names the field, the limit and the value (%#)", (options, path, words) => {
  expect(check({ options })).toEqual([{ code: "options", path, message: expect.stringContaining(words) }]);
});

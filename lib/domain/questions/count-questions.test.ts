import * as fc from "fast-check";
import { expect, test } from "vitest";
import { countQuestions } from "./count-questions";
import cases from "./fixtures/question-counts.json";

// The cases are invented and model-labelled.
test.each(cases)("counts %i in %j", (count, text) => {
  expect(countQuestions(text)).toBe(count);
});

const oneLine = (count: number) =>
  cases.filter(([n, text]) => n === count && !/[\n"`]/.test(text)).map(([, text]) => text);

test("whatever stands in a code block, a block quotation or backticks counts nothing", () => {
  for (const text of [...oneLine(1), ...oneLine(2)]) {
    for (const quoted of [`\`\`\`\n${text}\n\`\`\``, `> ${text}`, `\`${text}\``]) {
      expect(countQuestions(`${quoted}\n\nIs the hall insured?`), quoted).toBe(1);
    }
  }
});

test("a further question never goes unnoticed, in either language", () => {
  for (const text of oneLine(1)) {
    for (const further of ["Who holds the key?", "鍵は誰が持っていますか。"]) {
      expect(countQuestions(`${text}\n\n${further}`), text).toBe(2);
    }
  }
});

test("Windows line ends and full-width marks change no count", () => {
  for (const [count, text] of cases) {
    expect(countQuestions(text.replaceAll("\n", "\r\n").replaceAll("?", "？")), text).toBe(count);
  }
});

test("any text gives a count", async () => {
  const pieces = fc.constantFrom(
    ...'? . ` ``` " 「 」 ( ) [ ] : \n - 1. or and who is which か 、 。 どちらですか'.split(" "),
    " ",
  );
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(pieces, { maxLength: 60 }).map((parts) => parts.join("")),
  );
  await fc.assert(
    fc.property(texts, (text) => countQuestions(text) >= 0),
    { seed: 7, numRuns: 2000 },
  );
});

import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/domain/language";
import { checkQuestion } from "@/lib/domain/questions/check-question";
import { countQuestions } from "@/lib/domain/questions/count-questions";
import { draftQuestion } from "./draft-question";
import { KINDS } from "./kinds";
import { pointOf } from "./point";
import { MESSAGES, wordsIn } from "./words";

function signatures(node, path = "") {
  if (typeof node !== "string") return Object.entries(node).flatMap(([key, it]) => signatures(it, `${path}.${key}`));
  const names = [...node.matchAll(/\{(\w+)(?:\}|, (?:select|plural))/g)].map(([, name]) => name);
  return [[path, [...new Set(names)].sort()]];
}

test("both languages have the same messages with the same arguments", () => {
  expect(Object.fromEntries(signatures(MESSAGES.ja))).toEqual(Object.fromEntries(signatures(MESSAGES.en)));
});

describe.each(LANGUAGES)("in %s", (language) => {
  const words = wordsIn(language);

  test.each(Object.keys(KINDS))("%s is one well-formed question", (kind) => {
    for (const variant of [undefined, "problem", "again", "earlier", "question"]) {
      const point = pointOf(kind, "Who pays? And when?", { variant, items: ["One", "Two"], level: "high" });
      const draft = draftQuestion(point, words);
      expect(checkQuestion(draft, kind)).toEqual([]);
      expect(countQuestions(draft.prompt)).toBe(1);
      // The plainer wording for troublesome text would have taken the question marks out.
      expect(draft.prompt + draft.context).not.toContain("Who pays And");
    }
    expect(words.has(`${kind}.about`)).toBe(true);
  });
});

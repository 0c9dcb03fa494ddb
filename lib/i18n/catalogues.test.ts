import { readdirSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/domain/language";
import { CATALOGUES } from "./catalogues";

function flatten(node, path = []) {
  if (typeof node === "string") return [[path.join("."), node]];
  return Object.entries(node).flatMap(([key, child]) => {
    if (key.includes(".")) throw new Error(`"${key}" under ${path.join(".")} holds a dot, so it cannot be looked up`);
    return flatten(child, [...path, key]);
  });
}

// Japanese has no plural forms, so `{n, plural, …}` may be a plain `{n}` there. A select's cases must agree.
function placeholders(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...placeholders(element.children)];
    const branches = Object.entries(element.options ?? {});
    const cases = element.type === TYPE.select ? branches.map(([name]) => `{${element.value}=${name}}`) : [];
    return [`{${element.value}}`, ...cases, ...branches.flatMap(([, branch]) => placeholders(branch.value))];
  });
}

function signature([key, message]) {
  try {
    return [key, [...new Set(placeholders(parse(message)))].sort()];
  } catch (cause) {
    throw new Error(`${key} is not a valid ICU message`, { cause });
  }
}

describe.each(Object.keys(CATALOGUES.en))("the %s catalogues", (area) => {
  const [en, ja] = LANGUAGES.map((language) => flatten(CATALOGUES[language][area], [area]));

  test("parse, and have the same keys, arguments and tags", () => {
    expect(Object.fromEntries(ja.map(signature))).toEqual(Object.fromEntries(en.map(signature)));
  });

  test("have no empty message", () => {
    expect([...en, ...ja].filter(([, message]) => message.trim() === "")).toEqual([]);
  });
});

test.each(LANGUAGES)("every file in messages/%s is loaded", (language) => {
  const files = readdirSync(new URL(`messages/${language}`, import.meta.url));
  expect(new Set(files)).toEqual(new Set(Object.keys(CATALOGUES[language]).map((area) => `${area}.json`)));
});

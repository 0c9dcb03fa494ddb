import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CATALOGUES } from "./catalogues";

/** Groups that are read whole, and looked up by a stored code or a field's name. */
const READ_WHOLE =
  /^(ledger\.(kinds|byScan)|pack\.(sections|leads|columns|statuses)|questions|refusals|seats\.(fields|items|hints|values))\./;

const source = ["app", "components", "lib"]
  .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => join(top, path)))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|generated/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

const found = (pattern) => [...new Set(Array.from(source.matchAll(pattern), ([, text]) => text))];

const namespaces = ["", ...found(/(?:Translations\(|namespace: )"([\w.-]+)"/g).map((name) => `${name}.`)];
const literals = new Set(found(/"([\w.-]+)(?=")/g));
const templates = found(/`((?:[\w.-]|\$\{[^}`]*\})+)(?=`)/g)
  .map((template) => template.replaceAll(".", "\\.").replace(/\$\{[^}]*\}/g, ".+"))
  .filter((pattern) => /\w/.test(pattern))
  .map((pattern) => new RegExp(`^${pattern}$`));

// It errs towards "used": a key may be built as the program runs, so any string that could be one counts.
function isAskedFor(key) {
  const names = namespaces.filter((name) => key.startsWith(name)).map((name) => key.slice(name.length));
  return names.some((name) => literals.has(name) || templates.some((template) => template.test(name)));
}

const keysOf = (node, path = []) =>
  typeof node === "string"
    ? [path.join(".")]
    : Object.entries(node).flatMap(([key, child]) => keysOf(child, [...path, key]));

test("no message is left that nothing asks for", () => {
  expect(keysOf(CATALOGUES.en).filter((key) => !READ_WHOLE.test(key) && !isAskedFor(key))).toEqual([]);
});

test("a message that nothing asks for would be noticed", () => {
  expect(isAskedFor("common.leftBehind")).toBe(false);
});

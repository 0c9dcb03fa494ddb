import { expect, test } from "vitest";
import { readPathRules, ruleFinder } from "./path-rules";

const find = ruleFinder(readPathRules("src/ #all\r\n\nsrc/export/ #export\n*.sql schema\napp/[id]/** ＃item"));

test.each([
  ["src/a.ts", false, "all"],
  ["src/export/.hidden/a.ts", false, "export"],
  ["src/export/a.sql", false, "schema"],
  ["app/[id]/page.tsx", false, "item"],
  ["app/i/page.tsx", false, undefined],
  ["vendor/app/[id]/page.tsx", false, undefined],
  ["home/ci/app/[id]/page.tsx", true, "item"],
  ["../outside.sql", false, undefined],
  [".", false, undefined],
])("%s (unrooted: %s) belongs to %s", (path, unrooted, feature) => {
  expect(find({ path, unrooted })?.feature).toBe(feature);
});

test("a line without a feature is refused", () => {
  expect(() => readPathRules("src/ #all\nlib/")).toThrow("not-a-path-rule");
});

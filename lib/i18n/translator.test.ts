import { expect, test } from "vitest";
import { translator } from "./translator";

test("translates with arguments outside React", () => {
  expect(translator("en")("common.error.reference", { digest: "42" })).toBe("Reference: 42");
  expect(translator("ja")("common.error.reference", { digest: "42" })).toBe("参照番号：42");
});

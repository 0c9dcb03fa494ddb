import { expect, test } from "vitest";
import { returnPath, signInPath } from "./return-path";

test("a page of this server is kept, with its query", () => {
  expect(returnPath("/p/depot/board?severity=high")).toBe("/p/depot/board?severity=high");
  expect(signInPath("/new?adopt=1")).toBe("/sign-in?next=%2Fnew%3Fadopt%3D1");
});

test.each(["https://other.test/", "//other.test", "/\\other.test", "/.//other.test", "board", "", null, ["/new"]])(
  "%j leads Home",
  (asked) => expect(returnPath(asked)).toBe("/"),
);

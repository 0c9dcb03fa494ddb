import { expect, test } from "vitest";
import { wordNotice } from "./word-notice";

test("an expiring tolerance is said to block again, except in the baseline, which holds no gate", () => {
  const notice = {
    kind: "tolerance-expiry",
    path: "/",
    project: null,
    count: 0,
    findings: [],
    expiresOn: "2027-03-01",
  };
  const linesIn = (heist) => wordNotice({ ...notice, heist }, "en").lines;
  expect(linesIn({ slug: "launch", title: "Launch" })).toEqual([expect.stringContaining("blocks again")]);
  expect(linesIn(null)).toEqual([]);
});

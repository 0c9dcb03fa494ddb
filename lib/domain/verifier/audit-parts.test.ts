import { expect, test } from "vitest";
import { joinParts, splitIntoParts } from "./audit-parts";

test.each(["a\nbb\nccc\n".repeat(9), "x".repeat(95), `a${"𠮷".repeat(40)}`, "\n".repeat(25)])(
  "splitting loses nothing of %j",
  (text) => {
    const diff = ["@@ -1,1 +1,1 @@", "-gone"];
    const parts = splitIntoParts([{ path: "a", text, diff, unread: null }], 10);
    const texts = (wanted) => parts.flat().flatMap((piece) => (piece.kind === wanted ? [piece.text] : []));
    expect(texts("file").join("")).toBe(text);
    expect(texts("diff").join("")).toBe(diff.join("\n"));
    expect(texts("file").every((piece) => piece.isWellFormed())).toBe(true);
    for (const part of parts) expect(part.map((piece) => piece.text).join("").length).toBeLessThanOrEqual(11);
  },
);

test("one part's finding does not hide another's doubt or silence", () => {
  const finding = { title: "Leak", path: "a", quote: "x" };
  const found = {
    checks: ["cors", "cookies"].map((id) => ({ id, result: "findings", findings: [finding] })),
    rulings: [],
  };
  const doubted = { checks: [{ id: "cors", result: "unsure", findings: [] }], rulings: [] };
  const { output, gaps } = joinParts([found, doubted, found], ["cors", "cookies"]);
  expect(output.checks[0]).toMatchObject({ result: "findings", findings: [finding] });
  expect(gaps).toEqual([
    { kind: "unsure", subject: "cors" },
    { kind: "missing", subject: "cookies" },
  ]);
});

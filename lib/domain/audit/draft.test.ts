import { expect, test } from "vitest";
import { choosingResult } from "./draft";

const draft = {
  "cors.result": "not-applicable",
  "cors.evidence": "It serves nothing.",
  "secrets.result": "pass",
  "secrets.evidence": "Read both files.",
};
const evidenceAfter = (result, typed?: string) =>
  choosingResult({ ...draft, "cookies.evidence": typed }, "cookies", result)["cookies.evidence"];

test("the last reason why a check does not apply is offered for the next, and replaces nothing that was typed", () => {
  expect(evidenceAfter("not-applicable")).toBe("It serves nothing.");
  expect(evidenceAfter("not-applicable", "No sessions.")).toBe("No sessions.");
});

test("a pass gets no evidence but its own", () => {
  expect(evidenceAfter("pass")).toBe("");
  expect(evidenceAfter("pass", "It serves nothing.")).toBe("");
  expect(evidenceAfter("pass", "Saw the header.")).toBe("Saw the header.");
});

import { expect, test } from "vitest";
import { CATALOGUES } from "@/lib/i18n/catalogues";
import { PROPOSAL } from "@/test/model-server/scripted-outputs";
import { ROLE_SCHEMAS } from "../runs/roles";
import * as VERIFIER_SCHEMAS from "../verifier/outputs";
import { fitted, formOf, nearestField, outputOf } from "./output-form";

function wordsFor(node, name) {
  if (node.type === "group")
    return node.fields.flatMap(([field, inner]) => [["fields", field], ...wordsFor(inner, field)]);
  if (node.type === "list") return [["items", name], ...wordsFor(node.item, name)];
  return node.type === "choice" ? node.values.map((value) => ["values", value]) : [];
}

test.each(Object.entries({ ...ROLE_SCHEMAS, ...VERIFIER_SCHEMAS }))(
  "the %s has a form, with words for every part of it",
  (_, schema) => {
    const needed = wordsFor(formOf(schema), "");
    expect(needed.length).toBeGreaterThan(0);
    expect(needed.filter(([list, key]) => !CATALOGUES.en.seats[list][key])).toEqual([]);
  },
);

test("a filled form is the output, with null for what was left empty", () => {
  const form = formOf(ROLE_SCHEMAS.proposer);
  const evidence = [{ source: "answer", quote: "Yes", answer: "２" }];
  const typed = { ...PROPOSAL, decisions: [{ title: "A", reason: "B", evidence }], risks: [{ title: "C" }] };
  expect(ROLE_SCHEMAS.proposer.parse(outputOf(form, fitted(form, typed)))).toMatchObject({
    decisions: [{ evidence: [{ answer: 2, path: null }] }],
    risks: [{ title: "C", mitigation: null }],
  });
});

test("a draft of another shape gives a blank form", () => {
  const form = formOf(ROLE_SCHEMAS.orchestrator);
  expect(fitted(form, { settled: "x", questions: 3, other: 1 })).toEqual({ settled: [], questions: [], verdict: null });
});

test.each([
  ["risks.0.text", "risks.0.text"],
  ["risks.0.evidence.0.quote", "risks.0.evidence.quote"],
  ["risks.1.evidence.quote", "risks.1.evidence"],
  ["nowhere", ""],
])("a problem at %s stands beside %j", (path, field) => {
  const form = formOf(ROLE_SCHEMAS.scout);
  expect(nearestField(form, fitted(form, { risks: [{ evidence: {} }, {}] }), path)).toBe(field);
});

import { expect, test } from "vitest";
import { independenceOf } from "./independence";

const person = { kind: "person", id: "ann", personId: "ann" };
const token = { kind: "token", id: "token", personId: "ann" };
const run = { kind: "agent", id: "run", personId: "ann" };
const ci = { kind: "token", id: "ci", personId: null };

test.each([
  ["a person, of their own", person, person, "barred", "self-checked"],
  ["a person, of their token's", person, token, "barred", "self-checked"],
  ["a person, of the run that they sent", person, run, "barred", "self-checked"],
  ["a token, of its owner's other token's", { ...token, id: "other" }, token, "barred", "self-checked"],
  ["a token, of its own", token, token, "barred", "barred"],
  ["a run, of its own", run, run, "barred", "barred"],
  ["a CI token, of its own", ci, ci, "barred", "barred"],
  ["a CI token, of another's", { ...ci, id: "other" }, ci, "independent", "independent"],
])("judging work, in a team and alone: %s", (_, judge, author, ...expected) => {
  expect([false, true].map((workingAlone) => independenceOf(judge, [author], { workingAlone }))).toEqual(expected);
});

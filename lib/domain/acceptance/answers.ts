import { z } from "zod";
import { GateNumber, Title } from "../findings/finding-input";
import { line, Prose } from "../input";
import { refuse } from "../refusal";
import { SEVERITIES } from "../severity";
import { type Demands, RESULTS } from "./items";

const NewFinding = z.object({
  title: Title,
  severity: z.enum(SEVERITIES),
  evidence: Prose,
  feature: line(100).describe("The slug of the feature that it returns to."),
  gate: GateNumber.describe("The gate that it returns to, from 1 to 18."),
  path: line(1000).nullable().default(null).describe("The file at fault, if you know it."),
  screenshots: z.array(z.int()).max(20).default([]).describe("The numbers of the screenshots that show it."),
});
export type NewFinding = z.output<typeof NewFinding>;

const Answer = z.object({
  id: line(100),
  result: z.enum(RESULTS),
  evidence: Prose.nullable().default(null).describe("What you saw, or why it does not apply. Null with findings."),
  findings: z.array(NewFinding).max(50).default([]),
});
export type Answer = z.output<typeof Answer>;

const Scenario = z.object({
  covers: z.array(line(100)).min(1).max(100).describe("The ids of the targets that it exercises."),
  steps: Prose.describe("Who does what, step by step."),
  expected: Prose.describe("What must be seen at the end."),
});
export type Scenario = z.output<typeof Scenario>;

/** What is handed in for a step, by a model, a token or a person alike. */
export const Answers = z.object({
  scenarios: z.array(Scenario).max(2000).default([]),
  answers: z.array(Answer).max(2200).default([]),
});
export type Answers = z.output<typeof Answers>;

/** Something that a step left unaccounted for. */
export interface Gap {
  kind:
    | "missing"
    | "unsure"
    | "no-evidence"
    | "no-scenario"
    | "role"
    | "outage"
    | "still-down"
    | "flow"
    | "unread"
    | "unscanned"
    | "unscanned-role";
  subject: string;
}

/** Refuses answers that contradict themselves or speak of something else. Those that only lack parts have gaps. */
export function checkAnswersFit(
  { answers, scenarios }: Answers,
  { items, targets }: Demands,
  { screenshots = [], returnable }: { screenshots?: number[]; returnable: string[] },
) {
  for (const [index, { covers }] of scenarios.entries()) {
    const name = covers.find((id) => !targets.some((target) => target.id === id));
    if (name) refuse("not-in-step", { field: `scenarios.${index}.covers`, name });
  }
  for (const [index, { id: name, result, findings }] of answers.entries()) {
    const field = `answers.${index}.result`;
    const item = items.find(({ id }) => id === name) ?? refuse("not-in-step", { field: `answers.${index}.id`, name });
    if (answers.findIndex(({ id }) => id === name) < index) refuse("given-twice", { field, name });
    if (!item.results.includes(result)) refuse("not-one-of", { field, allowed: item.results.join(", ") });
    if ((result === "findings") !== findings.length > 0) refuse("findings-mismatch", { field, name });
    for (const [at, finding] of findings.entries()) {
      const place = `answers.${index}.findings.${at}`;
      const unknown = finding.screenshots.find((number) => !screenshots.includes(number));
      if (unknown !== undefined) refuse("not-in-step", { field: `${place}.screenshots`, name: unknown });
      if (returnable.includes(finding.feature)) continue;
      refuse("not-one-of", { field: `${place}.feature`, allowed: returnable.join(", ") });
    }
  }
}

export function gapsIn({ answers, scenarios }: Answers, { items, targets }: Demands): Gap[] {
  const covered = new Set(scenarios.flatMap(({ covers }) => covers));
  const gaps = targets
    .filter(({ id }) => !covered.has(id))
    .map(({ id }): Gap => ({ kind: "no-scenario", subject: id }));
  for (const { id: subject } of items) {
    const answer = answers.find(({ id }) => id === subject);
    if (!answer) gaps.push({ kind: "missing", subject });
    else if (answer.result === "unsure") gaps.push({ kind: "unsure", subject });
    else if (answer.result !== "findings" && answer.evidence === null) gaps.push({ kind: "no-evidence", subject });
  }
  return gaps;
}

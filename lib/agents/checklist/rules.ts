import type { Plan } from "./plan";
import { type Point, pointOf } from "./point";
import type { Sheet } from "./sheet";
import { distinct, fold, phrase, termsOf } from "./text";

const MOST_RULES = 200;

export interface RulePoint {
  point: Point;
  /** The part of the plan that speaks of the same things. Whether it keeps the rule or breaks it, words cannot tell. */
  touches: string | null;
  /** The plan says the very same. */
  restated: boolean;
}

/** The constitution's rules, those that the plan touches first. */
export function rulePoints({ build, stances }: Plan, { brief, dossier, rules, cite }: Sheet): RulePoint[] {
  const constraints = dossier.entries.constraints.slice(0, 50).map(({ statement }) => statement);
  const written = stances.flatMap(({ answer }) => (answer.unknown ? [] : (answer.text ?? [])));
  const assumed = dossier.entries.assumptions.slice(0, 50).map(({ statement }) => statement);
  const parts = [...build, ...written, brief.objective, ...assumed].map((text) => ({ text, terms: termsOf(text) }));
  const promised = new Set([...build, ...constraints, ...written].map(fold));

  const found = distinct(rules.slice(0, MOST_RULES), ({ statement }) => phrase(statement)).map((rule, index) => {
    const terms = termsOf(phrase(rule.statement, 1000));
    const enough = Math.max(Math.min(Math.ceil(terms.size / 4), 3), 1);
    const touches = parts.find((part) => [...terms].filter((term) => part.terms.has(term)).length >= enough)?.text;
    const point = pointOf("rule", rule.statement, {
      key: `rule-${index + 1}`,
      evidence: cite(rule, "constitution"),
      details: touches ? [{ name: "touches", text: touches }] : [],
    });
    return { point, touches: touches ?? null, restated: promised.has(fold(rule.statement)) };
  });
  return found.toSorted((one, other) => Number(other.touches !== null) - Number(one.touches !== null));
}

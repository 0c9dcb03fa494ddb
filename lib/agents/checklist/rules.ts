import type { Plan } from "./plan";
import { type Point, pointOf } from "./point";
import type { Sheet } from "./sheet";
import { distinct, fold, phrase, termsOf } from "./text";

const MOST_RULES = 200;

export interface RulePoint {
  point: Point;
  /** The part of the plan that speaks most of the same things. Words cannot tell whether it keeps the rule. */
  touches: string | null;
  /** It names something never to do. */
  forbids: boolean;
  /** The plan says the very same. */
  restated: boolean;
}

/** The constitution's rules, those that the plan touches first, and among them the things never to do. */
export function rulePoints({ build, stances, concerns }: Plan, { brief, dossier, rules, cite }: Sheet): RulePoint[] {
  const constraints = dossier.entries.constraints.slice(0, 50).map(({ statement }) => statement);
  const written = stances.flatMap(({ answer }) => (answer.unknown ? [] : (answer.text ?? [])));
  const doubted = concerns.slice(0, 100).map(({ subject }) => subject);
  const parts = [...build, ...written, brief.objective, ...doubted].map((text) => ({ text, terms: termsOf(text) }));
  const whole = new Set(parts.flatMap(({ terms }) => [...terms]));
  const promised = new Set([...build, ...constraints, ...written].map(fold));

  const found = distinct(rules.slice(0, MOST_RULES), ({ statement }) => phrase(statement)).map((rule, index) => {
    const terms = termsOf(phrase(rule.statement, 1000));
    const forbids = rule.kind === "constraint";
    const shared = [...terms].filter((term) => whole.has(term));
    // Missing a prohibition costs more than a needless question, so one shared word will do.
    const enough = forbids ? 1 : Math.max(Math.min(Math.ceil(terms.size / 4), 3), 1);
    const sharedWith = (part: { terms: Set<string> }) => shared.filter((term) => part.terms.has(term)).length;
    const touches =
      shared.length >= enough ? parts.toSorted((one, other) => sharedWith(other) - sharedWith(one))[0]?.text : null;
    const point = pointOf("rule", rule.statement, {
      key: `rule-${index + 1}`,
      evidence: cite(rule, "constitution"),
      details: touches ? [{ name: "touches", text: touches }] : [],
    });
    return {
      point,
      touches: touches ?? null,
      forbids,
      shared: shared.length,
      restated: promised.has(fold(rule.statement)),
    };
  });
  return found.toSorted(
    (one, other) =>
      Number(other.touches !== null) - Number(one.touches !== null) ||
      Number(other.forbids) - Number(one.forbids) ||
      other.shared - one.shared,
  );
}

import type { ProposerOutput } from "@/lib/domain/grilling/outputs";
import { concernsOf } from "./concerns";
import { alternativesOf, decisionsOf, otherDecisions, otherDoubts, scopeDecision } from "./decisions";
import { draftQuestion } from "./draft-question";
import { objectiveOf, outcomes, type Plan, planOf } from "./plan";
import { gravestFirst } from "./point";
import { rulePoints } from "./rules";
import { section } from "./section";
import type { Sheet } from "./sheet";
import { clip, LINE, PARAGRAPH, phrase } from "./text";

const MOST_QUESTIONS = 2;

function constitutionFit(plan: Plan, sheet: Sheet): string {
  const { say, quote, sentences } = sheet;
  const rules = rulePoints(plan, sheet);
  if (rules.length === 0) return say("fit.none");
  const restated = rules.filter((rule) => rule.restated).slice(0, 5);
  return sentences([
    ...restated.map(({ point }) => say("fit.restated", { x: quote(point.subject) })),
    say("fit.unanswered", { count: rules.filter((rule) => !rule.restated).length }),
  ]);
}

export function propose(sheet: Sheet): ProposerOutput {
  const { say } = sheet;
  const plan = planOf(sheet);
  const { stances, build, leftOut } = plan;
  const risks = gravestFirst(plan.concerns).flatMap((point) => {
    const stance = stances.find(({ point: { key } }) => key === point.key);
    const handled = stance && stance.effect !== "doubts" && stance.effect !== "blocks" ? stance.outcome : null;
    const mitigation = handled ?? point.mitigation ?? null;
    if (point.kind === "assumption") return [];
    return [{ title: phrase(point.subject), mitigation }];
  });
  const doubts = outcomes(
    stances.filter(({ point }) => point.kind !== "risk" && point.kind !== "open"),
    "doubts",
  ).concat(otherDoubts(sheet));
  const changes = [...outcomes(stances, "checks"), ...build.slice(0, 20), ...outcomes(stances, "requires")];

  return {
    overview: [clip(objectiveOf(sheet), PARAGRAPH), ...section("leftOut", leftOut, sheet, 10), say("note.basis")].join(
      "\n\n",
    ),
    decisions: [scopeDecision(plan, sheet), ...decisionsOf(stances, sheet), ...otherDecisions(sheet)].slice(0, 30),
    alternatives: alternativesOf(stances, sheet).slice(0, 30),
    changes: [...changes, ...(build.length > 20 ? [say("section.more", { count: build.length - 20 })] : [])].slice(
      0,
      40,
    ),
    risks: [...doubts.map((title) => ({ title: clip(title, LINE), mitigation: null })), ...risks].slice(0, 30),
    constitutionFit: constitutionFit(plan, sheet),
    questions: concernsOf(sheet)
      .openQuestions.filter(sheet.isNew)
      .slice(0, MOST_QUESTIONS)
      .map((point) => draftQuestion(point, sheet, "design")),
  };
}

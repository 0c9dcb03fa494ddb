import type { DrafterBrief, DrafterOutput } from "@/lib/domain/contract/drafter";
import { asLine, MOST_LINES, type RequirementKind } from "@/lib/domain/contract/terms";
import { featureFor, nearest } from "./contract-features";
import { otherDecisions } from "./decisions";
import { donsView } from "./dons-view";
import { gapsOf } from "./gaps";
import { objectiveOf, type Plan, planOf } from "./plan";
import { redraft } from "./redraft";
import { readSheet, type Sheet } from "./sheet";
import { type Stance, stanceOn } from "./stances";
import { clip, distinct, fold, phrase } from "./text";

const MOST_FEATURES = 30;
const QUALITY =
  /\b(?:seconds?|ms|latency|uptime|availability|accessib\w+|encrypt\w*|secur\w+|privacy|performance|backups?)\b|秒以内|応答時間|可用性|性能|暗号|セキュリティ|アクセシビリティ|バックアップ/i;

/** The concluded Grilling, as the checklist read it then. */
function sheetOf(brief: DrafterBrief): Sheet {
  const ended = { analogues: [], queue: [], skipped: [], roomForQuestions: 0, proposal: null, critique: null };
  const { verdict } = brief.conclusions;
  return readSheet({ ...brief, ...ended, role: "synthesizer", task: null, step: "synthesis", verdict });
}

/** The answers that add to what is built, those to the Devil's Advocate among them. */
function demands(plan: Plan, sheet: Sheet): Stance[] {
  const replies = gapsOf(plan, sheet).flatMap(({ question }) => (question && stanceOn(question, sheet)) ?? []);
  return [...plan.stances, ...replies].filter(({ effect }) => effect === "requires" || effect === "checks");
}

function firstDraft(brief: DrafterBrief, sheet: Sheet): DrafterOutput {
  const { say, quote, list, sentences, dossier } = sheet;
  const plan = planOf(sheet);
  const objective = clip(objectiveOf(sheet), 6000);
  const scope = plan.build.length > 0 ? plan.build : [phrase(brief.objective, 400)];
  const items = distinct(
    [...scope.slice(0, MOST_FEATURES), ...brief.handMade.slice(0, MOST_FEATURES).map(({ title }) => title)],
    (item) => item,
  );
  const features: DrafterOutput["features"] = [];
  for (const item of items) features.push(featureFor(item, features, brief, sheet));

  const stated = (field: "requirements" | "constraints" | "success") =>
    dossier.entries[field]
      .slice(0, 40)
      .map(({ statement }) => statement)
      .filter((text) => ![...scope, ...plan.leftOut].some((item) => fold(item) === fold(text)));
  const demanded = demands(plan, sheet);
  const { override } = donsView(sheet);
  const duties = [
    ...(override?.text ? [say("decision.override", { words: quote(override.text, 1500) })] : []),
    ...stated("requirements"),
    ...demanded.filter(({ effect }) => effect === "requires").map(({ outcome }) => outcome),
    ...otherDecisions(sheet).map(({ title }) => title),
    ...plan.concerns.flatMap(({ subject, mitigation }) =>
      mitigation ? say("contract.mitigated", { x: quote(subject), words: quote(mitigation, 500) }) : [],
    ),
  ];
  // A duty that shares no words with any feature is checked with the first, so that none goes unchecked.
  for (const duty of duties) (nearest(features, duty) ?? features[0])?.criteria.push(asLine(duty));

  const as = (kind: RequirementKind) => (text: string) => ({ id: null, kind, text: asLine(text) });
  const requirements = [
    ...scope.slice(0, 100).map((item) => as("functional")(say("contract.delivers", { x: quote(item, 400) }))),
    ...duties.map((duty) => as(QUALITY.test(duty) ? "non-functional" : "functional")(duty)),
    ...[
      ...demanded.filter(({ effect }) => effect === "checks").map(({ outcome }) => outcome),
      ...stated("constraints"),
      ...stated("success").map((text) => say("contract.measured", { x: quote(text, 1000) })),
    ].map(as("non-functional")),
  ];
  const some = (texts: string[]) => ({
    items: list(texts.slice(0, 5).map((text) => quote(text, 120))),
    more: Math.max(texts.length - 5, 0),
  });
  return {
    summary: sentences([
      say("contract.summary", some(items)),
      plan.leftOut.length > 0 && say("contract.leftOut", some(plan.leftOut)),
      brief.conclusions.unresolved.length > 0 && say("contract.open", { count: brief.conclusions.unresolved.length }),
    ]),
    objective,
    requirements: distinct(requirements, ({ text }) => text).slice(0, MOST_LINES),
    outOfScope: plan.leftOut.flatMap((item) => asLine(item) || []).slice(0, MOST_LINES),
    features: features.map((feature) => ({ ...feature, criteria: feature.criteria.slice(0, MOST_LINES) })),
    note: sentences([
      say("contract.basis"),
      scope.length > MOST_FEATURES && say("contract.tooMany", { count: MOST_FEATURES }),
    ]),
  };
}

/** One feature for each item of the scope, and a requirement for each answer that asked for something. */
export function draftContract(brief: DrafterBrief): DrafterOutput {
  const sheet = sheetOf(brief);
  const current = brief.earlier.at(-1);
  return current ? redraft(current, brief, sheet) : firstDraft(brief, sheet);
}

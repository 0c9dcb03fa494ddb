import type { SynthesizerOutput } from "@/lib/domain/grilling/outputs";
import { accountForAnalogues } from "./account-for-analogues";
import { alternativesOf, type Decision, decisionsOf, otherDecisions, otherDoubts, scopeDecision } from "./decisions";
import { type DonsView, donsView } from "./dons-view";
import { type Gap, gapsOf } from "./gaps";
import { objectiveOf, outcomes, type Plan, planOf } from "./plan";
import { type Ruled, riskOf, ruleOnAttacks } from "./rulings";
import { section } from "./section";
import type { Sheet } from "./sheet";
import { citeAnswer, isUnread } from "./stances";
import { clip, distinct, LINE, PARAGRAPH, phrase } from "./text";

type Objection = SynthesizerOutput["otherObjections"][number];

function overrideDecisions({ override }: DonsView, { say, quote }: Sheet): Decision[] {
  if (!override?.text) return [];
  const title = say("decision.override", { words: quote(override.text, 400) });
  return [{ title, reason: say("decision.overrides", { number: override.number }), evidence: [citeAnswer(override)] }];
}

/** The checklist cannot answer a concern that is new to it, nor apply an override that has no words. */
function donsObjections({ missed, override }: DonsView, { say }: Sheet): Objection[] {
  const titles = [
    missed && (phrase(missed.text ?? "", LINE) || say("objection.unnamed")),
    override && !override.text && say("objection.override"),
  ];
  return titles.flatMap((title) => (title ? [{ title, risk: "high", mitigation: say("mitigation.new") }] : []));
}

/** Risks that the Don chose to carry were never attacked, but they still belong in the conclusions. */
function carriedRisks({ stances }: Plan, { say }: Sheet): Objection[] {
  return stances
    .filter(({ effect }) => effect === "carries")
    .map(({ point }) => ({
      title: phrase(point.subject),
      risk: riskOf(point.level),
      mitigation: say("mitigation.carried"),
    }));
}

function solutionOf(
  plan: Plan,
  gaps: Gap[],
  ruled: Ruled[],
  others: Objection[],
  view: DonsView,
  sheet: Sheet,
): string {
  const { dossier } = sheet;
  const replies = ruled.flatMap(({ reply }) => reply ?? []);
  const stances = [...plan.stances, ...replies];
  const texts = (list: { statement: string }[]) => list.map(({ statement }) => statement);
  const unattacked = plan.stances.filter((stance) => !gaps.some((gap) => gap.stance === stance));
  const isWaived = (text: string) =>
    replies.some(({ point, effect }) => point.subject === text && effect === "dismisses");
  const mitigations = plan.concerns.flatMap(({ subject, mitigation }) =>
    mitigation ? [sheet.say("note.mitigated", { x: sheet.quote(subject), words: sheet.quote(mitigation, LINE) })] : [],
  );
  const open = [
    ...ruled.flatMap(({ attack, ruling }) => (ruling.unresolved ? [attack.title] : [])),
    ...others.map(({ title }) => title),
    ...outcomes(
      stances.filter((stance) => unattacked.includes(stance) || isUnread(stance)),
      "doubts",
    ),
    ...otherDoubts(sheet),
  ];
  const decided = [...outcomes(stances, "decides"), ...otherDecisions(sheet).map(({ title }) => title)];
  return [
    clip(objectiveOf(sheet), PARAGRAPH),
    ...section("override", view.override?.text ? [view.override.text] : [], sheet),
    ...section("first", outcomes(stances, "checks"), sheet),
    ...section("build", plan.build, sheet),
    ...section("required", [...outcomes(stances, "requires"), ...mitigations], sheet),
    ...section("leftOut", plan.leftOut, sheet),
    ...section("decided", decided, sheet),
    ...section("open", open, sheet, 45),
    ...section("success", texts(dossier.entries.success), sheet),
    ...section("constraints", texts(dossier.entries.constraints), sheet),
    ...section(
      "rules",
      texts(sheet.rules).filter((text) => !isWaived(text)),
      sheet,
    ),
  ].join("\n\n");
}

export function synthesize(sheet: Sheet): SynthesizerOutput {
  const plan = planOf(sheet);
  const gaps = gapsOf(plan, sheet);
  const view = donsView(sheet);
  const ruled = ruleOnAttacks(gaps, view, sheet);
  const replies = ruled.flatMap(({ reply }) => reply ?? []);
  const raised = donsObjections(view, sheet);
  const otherObjections = [...raised, ...carriedRisks(plan, sheet)].slice(0, 12);
  const decisions = [
    ...overrideDecisions(view, sheet),
    scopeDecision(plan, sheet),
    ...decisionsOf([...plan.stances, ...replies], sheet),
    ...otherDecisions(sheet),
  ];
  const holding = plan.stances.filter(({ point, choice }) => point.kind === "assumption" && choice === "holds");

  return {
    rulings: ruled.map(({ ruling }) => ruling),
    donsWord: view.account,
    defended: outcomes(holding, "decides"),
    solution: solutionOf(plan, gaps, ruled, otherObjections, view, sheet),
    decisions: distinct(decisions, ({ title }) => title).slice(0, 60),
    alternatives: alternativesOf(plan.stances, sheet).slice(0, 40),
    analogues: accountForAnalogues(plan.stances, sheet),
    otherObjections,
    bestAvailable: raised.length > 0 || replies.some(({ effect }) => effect === "blocks"),
    questions: [],
  };
}

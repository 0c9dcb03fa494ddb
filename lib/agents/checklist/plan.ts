import type { BriefAnswer } from "@/lib/domain/grilling/brief";
import type { Citation } from "@/lib/domain/grilling/citation";
import type { Alternative, ProposerOutput } from "@/lib/domain/grilling/outputs";
import { concernsOf } from "./concerns";
import type { Effect } from "./kinds";
import { openingPoints } from "./opening";
import { optionsOf } from "./options";
import type { Point } from "./point";
import { excludedItem, scopeItems } from "./scope-items";
import type { Sheet } from "./sheet";
import { citeAnswer, type Stance, threadOf } from "./stances";
import { clip, distinct, LINE, PARAGRAPH, phrase } from "./text";
import { lastWords } from "./verdict";

export type Decision = ProposerOutput["decisions"][number];

/** What the dossier and the answers up to the proposal amount to. */
export interface Plan {
  concerns: Point[];
  stances: Stance[];
  /** The scope, less what the Don put off. */
  build: string[];
  leftOut: string[];
}

export function planOf(sheet: Sheet): Plan {
  const { earlier, assumptions, risks, openQuestions } = concernsOf(sheet);
  const concerns = [...earlier, ...assumptions, ...risks, ...openQuestions];
  const points = distinct([...openingPoints(sheet), ...concerns], ({ key }) => key);
  const stances = lastWords(points.flatMap((point) => threadOf(point, sheet))).toSorted(
    (one, other) => one.answer.number - other.answer.number,
  );
  const deferred = stances.find(({ point }) => point.kind === "cut")?.item;
  const takenIn = stances.find(({ point, choice }) => point.kind === "exclusion" && choice === "needed")?.point.subject;
  const scope = scopeItems(sheet.dossier);
  const excluded = sheet.dossier.entries.outOfScope.map(excludedItem);
  return {
    concerns,
    stances,
    build: scope.filter((item) => item !== deferred).concat(takenIn && scope.length > 0 ? takenIn : []),
    leftOut: [...(deferred ? [deferred] : []), ...excluded.filter((item) => item !== takenIn)],
  };
}

export function outcomes(stances: Stance[], ...effects: Effect[]): string[] {
  return stances.filter(({ effect }) => effects.includes(effect)).map(({ outcome }) => outcome);
}

/** Every decision and attack needs evidence. Where nothing can be quoted, it is shown as the checklist's own claim. */
export function orClaim(evidence: Citation[], claim: string): Citation[] {
  return evidence.length > 0 ? evidence.slice(0, 6) : [{ source: "fact", quote: clip(claim, LINE), answer: null }];
}

function reasonOf({ number, chosen }: BriefAnswer, { say, quote }: Sheet): string {
  const values = { number, label: quote(chosen?.label ?? "") };
  return say(chosen ? "decision.chosen" : "decision.written", values);
}

export function decisionsOf(stances: Stance[], sheet: Sheet): Decision[] {
  return stances
    .filter(({ effect }) => effect !== "doubts" && effect !== "blocks")
    .map(({ point, answer, outcome }) => ({
      title: clip(outcome, LINE),
      reason: sheet.sentences([reasonOf(answer, sheet), outcome.length > LINE && outcome]),
      evidence: [citeAnswer(answer), ...point.evidence],
    }));
}

/** Answers to another seat's questions count too, though the checklist can only repeat them. */
export function otherDecisions(sheet: Sheet): Decision[] {
  return sheet.brief.answers
    .filter(({ key, step, unknown }) => !key.startsWith("checklist:") && step !== "view" && !unknown)
    .map((answer) => ({
      title: clip(sheet.sentences([answer.chosen?.description, answer.text]).trim() || answer.prompt, LINE),
      reason: reasonOf(answer, sheet),
      evidence: [citeAnswer(answer)],
    }));
}

/** The other ways to build it that the Don was offered. An answer about a fact discards nothing. */
export function alternativesOf(stances: Stance[], sheet: Sheet): Alternative[] {
  const { say, quote } = sheet;
  return stances.flatMap(({ point, answer, choice, item }): Alternative[] => {
    const reason = say("decision.instead", { number: answer.number, label: quote(answer.chosen?.label ?? "") });
    if (point.kind === "cut" && item) {
      const title = say("decision.withItem", { item: quote(item) });
      return [{ title, reason: say("decision.putOff", { number: answer.number }) }];
    }
    const others = optionsOf(point, sheet).filter((option) => option.choice !== choice);
    const isDesign = ["size", "fallout"].includes(point.kind) || others.every(({ effect }) => effect === "requires");
    if (choice === null || !isDesign) return [];
    return others
      .filter(({ effect }) => effect !== "rejects")
      .map(({ outcome }) => ({ title: phrase(outcome, LINE), reason }));
  });
}

/** A titled list. Nothing is left out silently. */
export function section(name: string, items: string[], { say }: Sheet, most = 25): string[] {
  const shown = items.slice(0, most).map((item) => `- ${clip(item.replace(/\s+/g, " "), PARAGRAPH / 2)}`);
  const more = items.length > most ? [`- ${say("section.more", { count: items.length - most })}`] : [];
  return items.length > 0 ? [[say(`section.${name}`), ...shown, ...more].join("\n")] : [];
}

export function objectiveOf({ brief }: Sheet): string {
  return brief.verdict?.refinedObjective ?? brief.objective;
}

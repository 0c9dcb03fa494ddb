import { concernsOf } from "./concerns";
import type { Effect } from "./kinds";
import { openingPoints } from "./opening";
import type { Point } from "./point";
import { excludedItem, scopeItems } from "./scope-items";
import type { Sheet } from "./sheet";
import { lastWords, type Stance, threadOf } from "./stances";
import { distinct } from "./text";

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

export function objectiveOf({ brief }: Sheet): string {
  return brief.verdict?.refinedObjective ?? brief.objective;
}

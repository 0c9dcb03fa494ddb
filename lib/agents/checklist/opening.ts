import { QUESTIONS_BEFORE_PAUSE } from "@/lib/domain/grilling/limits";
import { concernsOf } from "./concerns";
import {
  alternativePoint,
  audiencePoints,
  boundaryPoint,
  deadlinePoints,
  needPoint,
  scopePoint,
  successPoints,
} from "./idea-points";
import { isGrave, type Point, pointOf } from "./point";
import { probesOf } from "./probes";
import { scopeItems } from "./scope-items";
import type { Sheet } from "./sheet";

/** The idea step's questions: all the essential ones, and then the next best until the Don would be offered a pause. */
export function openingPoints(sheet: Sheet): Point[] {
  const { earlier, assumptions, risks, openQuestions } = concernsOf(sheet);
  const unmitigated = risks.filter(({ mitigation }) => !mitigation);
  const scope = scopeItems(sheet.dossier);
  const shaping = [scopePoint(sheet, scope), boundaryPoint(sheet), alternativePoint(sheet)];
  const ofKinds = (...kinds: Point["kind"][]) => shaping.filter(({ kind }) => kinds.includes(kind));
  const namesNoDoubt = earlier.length + assumptions.length + risks.length + openQuestions.length === 0;

  const essential = [
    needPoint(sheet),
    ...audiencePoints(sheet),
    ...successPoints(sheet),
    ...earlier.slice(0, 2),
    ...assumptions.slice(0, 3).filter((point, index) => index === 0 || isGrave(point)),
    ...unmitigated.slice(0, 1),
    ...(namesNoDoubt ? [pointOf("failure", "")] : []),
    ...ofKinds("cut", "boundary", "analogue", "analogues"),
  ];
  const further = [
    ...assumptions.slice(1, 3),
    ...deadlinePoints(sheet),
    ...probesOf(sheet, scope).slice(0, 2),
    ...ofKinds("size", "cheaper"),
    ...ofKinds("exclusion"),
  ];
  return [...new Set([...essential, ...further])].slice(0, Math.max(essential.length, QUESTIONS_BEFORE_PAUSE));
}

import type { Level } from "@/lib/formats/entry";
import type { Plan } from "./plan";
import { gravestFirst, isGrave, type Point, pointAfter } from "./point";
import { rulePoints } from "./rules";
import type { Sheet } from "./sheet";
import { citeAnswer, isUnread, type Stance } from "./stances";
import { distinct, phrase } from "./text";

/** A risk, an assumption or a rule that the proposal leaves unanswered. Each becomes one attack. */
export interface Gap {
  point: Point;
  title: string;
  level: Level;
  why: "unasked" | "unknown" | "unread" | "unchecked" | "wrong" | "blocked" | "feared" | "touched" | "silent";
  /** What the Don has already said about it. */
  stance: Stance | null;
  /** Null where the Don has had this very question, or where nothing suggests that it is worth their time. */
  question: Point | null;
  /** A rule of what never to do. */
  forbids?: boolean;
}

function concernGap(point: Point, stance: Stance | null, { say, quote }: Sheet): Gap | null {
  const isAssumption = point.kind === "assumption";
  const isWrong = stance?.choice === "wrong" || (stance?.point.kind === "fallout" && stance.answer.unknown);
  const isOpen = stance === null || stance.effect === "doubts";
  if (!isWrong && stance?.effect !== "blocks" && (!isOpen || point.mitigation)) return null;

  const x = quote(point.subject);
  const title = isAssumption ? say(isWrong ? "gap.wrong" : "gap.unchecked", { x }) : phrase(point.subject);
  const gap = { point, title, stance, question: null };
  if (stance?.effect === "blocks") return { ...gap, level: "critical", why: "blocked" };
  if (isWrong) return { ...gap, level: isGrave(point) ? "critical" : "high", why: "wrong" };

  const unknown = stance?.answer.unknown === true;
  // What the author filed as a risk weighs more than a mere assumption or question that nobody has raised since.
  const unrated = !stance && (isAssumption || point.variant === "question") ? "low" : "medium";
  const level = unknown && isGrave(point) ? "critical" : (point.level ?? unrated);
  const kind = isAssumption ? "unchecked" : point.kind;
  const question = isAssumption || !stance ? pointAfter(point, "attack", { kind, variant: point.variant }) : null;
  const answered = stance && isUnread(stance) ? "unread" : "unchecked";
  return { ...gap, level, why: unknown ? "unknown" : stance ? answered : "unasked", question };
}

/** What the Don fears most stands in for the risks that the dossier does not name. */
function fearedGap(stance: Stance, { say, sentences }: Sheet): Gap[] {
  const { point, answer, choice } = stance;
  if (point.kind !== "failure" || answer.unknown) return [];
  const subject = sentences([choice && say(`failure.${choice}.description`), answer.text]).trim();
  if (!subject) return [];
  const question = pointAfter(point, "attack", { kind: "risk", subject, evidence: [citeAnswer(answer)] });
  return [{ point: { ...point, subject }, title: phrase(subject), level: "high", why: "feared", stance, question }];
}

export function gapsOf(plan: Plan, sheet: Sheet): Gap[] {
  const lastOn = ({ key }: Point) =>
    plan.stances.findLast(({ point }) => point.key === key || point.key.startsWith(`${key}:`)) ?? null;
  const rules = rulePoints(plan, sheet)
    .filter(({ restated }) => !restated)
    .map(({ point, touches, forbids }): Gap => {
      const gap = { point, title: sheet.say("gap.rule", { x: sheet.quote(point.subject) }), stance: null };
      return touches
        ? { ...gap, level: "medium", why: "touched", question: point, forbids }
        : { ...gap, level: "low", why: "silent", question: null };
    });
  const gaps = [
    // Among equals one rule goes first, so that a long list of risks does not use up all the questions.
    ...rules.filter(({ question }) => question).slice(0, 1),
    ...plan.concerns.flatMap((point) => concernGap(point, lastOn(point), sheet) ?? []),
    ...plan.stances.flatMap((stance) => fearedGap(stance, sheet)),
    ...rules,
  ];
  return distinct(gravestFirst(gaps), ({ title }) => title);
}

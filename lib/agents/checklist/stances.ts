import type { BriefAnswer } from "@/lib/domain/grilling/brief";
import type { Citation } from "@/lib/domain/grilling/citation";
import { analoguePoints } from "./idea-points";
import type { Effect } from "./kinds";
import { optionsOf } from "./options";
import { detailsOf, type Point, pointAfter } from "./point";
import type { Sheet } from "./sheet";
import { head } from "./text";

/** Where the Don stands on a point. */
export interface Stance {
  point: Point;
  answer: BriefAnswer;
  /** Null for "I don't know", and for the Don's own words, which are carried but never interpreted. */
  choice: string | null;
  item: string | null;
  effect: Effect;
  outcome: string;
}

export function stanceOn(point: Point, sheet: Sheet): Stance | null {
  const { brief, say, quote, sentences } = sheet;
  const answer = brief.answers.find(({ key }) => key === point.key);
  if (!answer) return null;

  // A follow-up's answer replaces the one before it, so it takes over what the Don wrote there.
  const before = point.details?.find(({ name }) => name === "yourWords")?.text;
  const written = sentences([before, answer.text]);
  const words = written && quote(written, 1500);
  const option = optionsOf(point, sheet).find(({ label }) => label === answer.chosen?.label);
  if (option) {
    const outcome = sentences([option.outcome, words && say("stance.added", { words })]);
    return { point, answer, choice: option.choice, item: option.item, effect: option.effect, outcome };
  }
  const about = say(`${point.kind}.about`, { x: quote(point.subject) });
  const bare = { point, answer, choice: null, item: null };
  if (answer.unknown || !words) return { ...bare, effect: "doubts", outcome: say("stance.unknown", { about }) };
  // The words may as well say no as yes, so they settle nothing.
  return { ...bare, effect: "doubts", outcome: say("stance.own", { about, words }) };
}

/** Answered in the Don's own words alone. */
export function isUnread({ choice, answer }: Stance): boolean {
  return choice === null && !answer.unknown;
}

/** The question that an answer in the idea step raises. */
export function followUpOf({ point, answer, choice, item }: Stance, sheet: Sheet): Point | null {
  if (item !== null && point.kind === "analogues") {
    return analoguePoints(sheet).find(({ subject }) => subject === item) ?? null;
  }
  if ((point.kind !== "assumption" && point.kind !== "need") || answer.unknown) return null;
  const details = detailsOf("yourWords", [
    answer.text ?? point.details?.find(({ name }) => name === "yourWords")?.text,
  ]);
  if (choice === "wrong") return pointAfter(point, "fallout", { kind: "fallout", details });
  return choice === null && point.variant !== "again"
    ? pointAfter(point, "again", { variant: "again", details })
    : null;
}

/** A point's answer and those of its follow-ups. An answer to a follow-up that no longer follows is left out. */
export function threadOf(point: Point, sheet: Sheet): Stance[] {
  const stance = stanceOn(point, sheet);
  const next = stance && followUpOf(stance, sheet);
  return stance ? [stance, ...(next ? threadOf(next, sheet) : [])] : [];
}

/** A follow-up's answer says all that the answer before it did, and more. */
export function lastWords(stances: Stance[]): Stance[] {
  const isFollowed = ({ point, item }: Stance) =>
    stances.some(
      (later) =>
        later.choice !== null &&
        (later.point.key.startsWith(`${point.key}:`) || (point.kind === "analogues" && later.point.subject === item)),
    );
  return stances.filter((stance) => !isFollowed(stance));
}

export function citeAnswer({ number, prompt, chosen, text }: BriefAnswer): Citation {
  const quote = [text, chosen?.label, prompt].map((it) => head(it?.trim() ?? "", 400)).find(hasWords);
  return quote ? { source: "answer", quote, answer: number } : { source: "fact", quote: prompt, answer: null };
}

function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text.normalize("NFKD"));
}

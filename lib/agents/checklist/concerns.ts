import type { Entry } from "@/lib/formats/entry";
import type { Kind } from "./kinds";
import { detailsOf, gravestFirst, type Point, pointOf } from "./point";
import type { Sheet } from "./sheet";
import { distinct, fold, phrase } from "./text";

/** Of one kind. More than an output can hold, so that the cut is made there and reported. */
const MOST = 200;
const UNDECIDED =
  /[?？]$|\b(?:unclear|undecided|unknown|tbd|not (?:yet )?(?:known|decided|chosen)|need to (?:verify|decide|confirm))\b|未定|未確定|不明|決まってい|[分わ]から/i;

/** What the dossier itself says could go wrong, the gravest first. */
export interface Concerns {
  /** Left unresolved by the Grilling before this one. */
  earlier: Point[];
  assumptions: Point[];
  risks: Point[];
  openQuestions: Point[];
}

export function concernsOf({ brief, dossier: { entries }, cite, quote }: Sheet): Concerns {
  const objections = distinct(brief.earlierObjections, (text) => text);
  const isEarlier = ({ statement }: Entry) =>
    objections.some((text) => fold(text) === fold(phrase(statement)) || text.includes(quote(statement)));

  function pointsOf(name: string, list: Entry[], kindOf: (entry: Entry) => Kind): Point[] {
    const fresh = distinct(list, ({ statement }) => phrase(statement)).filter((entry) => !isEarlier(entry));
    return gravestFirst(fresh)
      .slice(0, MOST)
      .map((entry, index) =>
        pointOf(kindOf(entry), entry.statement, {
          key: `${name}-${index + 1}`,
          variant: /[?？]$/.test(entry.statement) && entry.statement.length < 240 ? "question" : undefined,
          evidence: cite(entry),
          details: detailsOf("note", entry.notes.slice(0, 2)),
          level: entry.level,
          mitigation: entry.mitigation,
        }),
      );
  }

  const isUndecided = ({ statement, notes }: Entry) => [statement, ...notes].some((text) => UNDECIDED.test(text));
  return {
    earlier: objections.map((text, index) =>
      pointOf("risk", text, { key: `earlier-${index + 1}`, variant: "earlier", evidence: cite(text) }),
    ),
    assumptions: pointsOf("assumption", entries.assumptions, () => "assumption"),
    risks: pointsOf("risk", entries.risks, (entry) => (isUndecided(entry) ? "open" : "risk")),
    openQuestions: pointsOf("open", entries.openQuestions, () => "open"),
  };
}

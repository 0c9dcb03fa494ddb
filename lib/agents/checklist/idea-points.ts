import { analogueName, WISH } from "@/lib/formats/dossier";
import { DEADLINE } from "@/lib/formats/dossier-cues";
import type { Entry } from "@/lib/formats/entry";
import { sentencesOf } from "@/lib/formats/plain-text";
import { peopleIn } from "./people";
import { detailsOf, type Point, pointOf } from "./point";
import { excludedItem, namesFile } from "./scope-items";
import type { Sheet } from "./sheet";
import { distinct } from "./text";

/** A question has four options, and one of them is "none of these". */
const MOST_PICKS = 3;

const TROUBLE =
  /\b(?:by hand|manual(?:ly)?|on paper|re-?typ\w+|complain\w*|gets? asked|keeps? asking|los(?:es?|t|ing)|miss(?:es|ed)?|wast\w+|forgets?|waits?|cannot|can['’]t|no way|too (?:long|slow|many|much)|slow|errors?|mistakes?|abandon\w*|struggle\w*|spends?|takes? (?:about |up to )?(?:\d|hours|days))\b|手作業|手入力|手書き|転記|問い?合わ?せ|苦情|困っ|手間|ミス|漏れ|できない|できず|かかっ|時間がかか|負担/i;
const TARGET =
  /\b(?:cut|reduc|lower|rais|increas|grow|shorten|bring)\w*\b.{0,60}\b(?:by|to|from|below|under) (?:\d|half|a third)|\bhalve\b|\b(?:under|below|less than|fewer than) \d[\d.,]{0,8} ?(?:%|ms\b|sec|min|hour|day)|半減|[\d０-９][%％割分件倍].{0,8}(?:削減|減ら|短縮|向上|増や)/i;

/** The first sentence, without what a long one adds after a dash or a semicolon. */
function gistOf(text: string): string {
  const [sentence = text] = sentencesOf(text.replace(/\s*\n\s*/g, " "));
  return sentence.length > 140 ? sentence.replace(/(?<=.{40})(?: [—–] |; ).*/, "") : sentence;
}

export function needPoint({ brief, dossier, cite }: Sheet): Point {
  const { entries } = dossier;
  // A background section may open with anything, so only a sentence that tells of some trouble will do.
  const problem = [...entries.problem, ...entries.unfiled].find(
    ({ statement }) => TROUBLE.test(statement) && !WISH.test(statement) && statement !== dossier.objective,
  );
  const subject = problem?.statement ?? gistOf(brief.objective);
  const details = detailsOf("evidence", [entries.evidence[0]?.statement]);
  return pointOf("need", subject, { variant: problem && "problem", evidence: cite(problem ?? subject), details });
}

export function audiencePoints({ brief, dossier, cite }: Sheet): Point[] {
  const { audience, problem, stories } = dossier.entries;
  const texts = (list: Entry[]) => list.map(({ statement }) => statement);
  const stated = audience.length > 0 ? texts(audience) : [brief.objective, dossier.objective, ...texts(problem)];
  const people = peopleIn(stated.join("\n"));
  const evidence = cite(audience[0] ?? brief.objective);
  if (people.length > 1) return [pointOf("priority", "", { items: people.slice(0, MOST_PICKS), evidence })];
  const isKnown = audience.length + people.length + peopleIn(texts(stories).join("\n")).length > 0;
  return isKnown ? [] : [pointOf("audience", "", { evidence })];
}

export function successPoints({ brief, dossier, cite }: Sheet): Point[] {
  const isKnown =
    dossier.entries.success.length > 0 || [brief.objective, dossier.objective].some((text) => TARGET.test(text));
  return isKnown ? [] : [pointOf("success", "", { evidence: cite(brief.objective) })];
}

/** Lists tend to run from the most important item to the least, so the last ones are offered. */
export function scopePoint({ brief, cite }: Sheet, scope: string[]): Point {
  const parts = scope.filter((item) => !namesFile(item));
  const [first = brief.objective] = parts;
  const items = parts.slice(1).slice(-MOST_PICKS);
  if (items.length === 0) return pointOf("size", gistOf(first), { evidence: cite(first) });
  const evidence = items.flatMap((item) => cite(item));
  return pointOf("cut", "", { items, details: detailsOf("scope", [first]), evidence });
}

export function boundaryPoint({ dossier, cite }: Sheet): Point {
  const [excluded] = dossier.entries.outOfScope;
  if (!excluded) return pointOf("boundary", "");
  return pointOf("exclusion", excludedItem(excluded), { evidence: cite(excluded) });
}

export function deadlinePoints({ dossier, cite }: Sheet): Point[] {
  const entry = dossier.entries.constraints.find(({ statement }) => DEADLINE.test(statement));
  return entry ? [pointOf("deadline", entry.statement, { evidence: cite(entry) })] : [];
}

export function analoguePoints({ dossier, cite }: Sheet): Point[] {
  return distinct(dossier.entries.analogues.slice(0, 30), analogueName).map((entry, index) => {
    const name = analogueName(entry);
    const said = entry.statement.slice(name.length).replace(/^[\s:：—–、,.。-]+/, "");
    const details = [
      ...detailsOf("strength", [entry.strength]),
      ...detailsOf("weakness", [entry.weakness]),
      ...detailsOf("note", entry.weakness ? [] : [said || entry.notes[0]]),
    ];
    return pointOf("analogue", name, { key: `analogue-${index + 1}`, evidence: cite(entry), details });
  });
}

export function alternativePoint(sheet: Sheet): Point {
  const offered = analoguePoints(sheet).slice(0, MOST_PICKS);
  if (offered.length < 2) return offered[0] ?? pointOf("cheaper", "");
  const items = offered.map(({ subject }) => subject);
  return pointOf("analogues", "", { items, evidence: offered.flatMap(({ evidence }) => evidence) });
}

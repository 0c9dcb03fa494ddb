import { analogueName } from "@/lib/formats/dossier";
import { DEADLINE } from "@/lib/formats/dossier-cues";
import type { Entry } from "@/lib/formats/entry";
import { sentencesOf } from "@/lib/formats/plain-text";
import { peopleIn } from "./people";
import { detailsOf, type Point, pointOf } from "./point";
import type { Sheet } from "./sheet";
import { distinct } from "./text";

/** A question has four options, and one of them is "none of these". */
const MOST_PICKS = 3;

export function needPoint({ brief, dossier: { entries }, cite }: Sheet): Point {
  const [problem] = entries.problem;
  const subject = problem?.statement ?? sentencesOf(brief.objective)[0] ?? brief.objective;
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
  return dossier.entries.success.length > 0 ? [] : [pointOf("success", "", { evidence: cite(brief.objective) })];
}

/** Lists tend to run from the most important item to the least, so the last ones are offered. */
export function scopePoint({ brief, cite }: Sheet, scope: string[]): Point {
  const [first = brief.objective] = scope;
  if (scope.length < 2) return pointOf("size", sentencesOf(first)[0] ?? first, { evidence: cite(first) });
  const items = scope.slice(-MOST_PICKS);
  const details = detailsOf("scope", scope.slice(0, -MOST_PICKS).slice(0, 1));
  return pointOf("cut", "", { items, details, evidence: items.flatMap((item) => cite(item)) });
}

export function boundaryPoint({ dossier, cite }: Sheet): Point {
  const [excluded] = dossier.entries.outOfScope;
  return excluded ? pointOf("exclusion", excluded.statement, { evidence: cite(excluded) }) : pointOf("boundary", "");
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

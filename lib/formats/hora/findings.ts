import type { FindingStatus } from "@/lib/domain/findings/finding";
import { GATES } from "@/lib/domain/gates/gates";
import type { Destination, FiledFinding } from "@/lib/domain/imports/records";
import { SEVERITIES, type Severity } from "@/lib/domain/severity";
import { blocksOf, fieldsOf, headingOf, type Line, quotationIn, sectionOf, textOf } from "./lines";
import { folded, plain } from "./text";

const SLUG = "([a-z0-9][\\w-]{0,63})";
const PLACE = `(?:#?${SLUG}(?:'s|,| at)? ?の? ?)??(?:the )?(?:checkpoints?|gate|関所|チェックポイント) ?(\\d{1,2})(?!\\d)(?: (?:of|in) #${SLUG})?`;
const SENT_BACK = "sen[dt]s? (?:it |the run )?back(?: to)?|(?:goes back|returns?) to|戻り先|差し?戻し先?";
const DESTINATIONS = [
  new RegExp(`(?:${SENT_BACK}) ?[:は]? ?${PLACE}`),
  new RegExp(`(?<![\\w-])${PLACE} ?[にへ](?:差し)?戻`),
];
const LEADING_FEATURE = new RegExp(`^#${SLUG}`);
const RAISED = new RegExp(`(?:raised (?:at|in)|提起|発生箇所) ?:? ?${PLACE}`);

const RATINGS: [Severity, string][] = [
  ["critical", "critical|blocker|致命的|緊急"],
  ["high", "high|major|blocking|重大|高"],
  ["medium", "medium|moderate|中"],
  ["low", "low|minor|軽微|低"],
  ["info", "info|nit|情報"],
];
const RATING = RATINGS.map(([, words]) => words).join("|");
const RATED = new RegExp(`^(?:[[(【（](${RATING})[\\])】）]|(${RATING})(?: ?[—–:：]| -)) ?`, "i");
const RATED_WITHIN = new RegExp(`(?:[[(【]|severity:? |重大度:? ?|— )(${RATING})(?:[\\])】.,]|$)`);

const NUMBERED = /^(?: {0,2}|#{3,6} )(?:\*\*)?[\d０-９]{1,6}(?:[.)](?=\s)|[．）、])\s*/;
const BULLETED = /^(?:[-*+] |・)\s*/;
const NOTHING = /^(?:none|n\/a|no findings?|なし|特になし|指摘なし)[.。]?$/;
const FIXED = /(?<!not |n't |never |be |not yet )\bfixed (?:in|by) |[.;—] fixed\.|修正済み/;
const ALL_FIXED = /^all (?:\S{1,20} ){0,3}(?<!not )fixed\b|^(?:すべて|全て|全件)修正済み/;
const ACCEPTED =
  /(?:^|[.;:—(] ?)(?:risk )?(?:accepted|tolerated|waived)(?:[.:;,)]|$| (?:by|as|for|here|rather|deliberately|[—-]))|won't fix|(?:許容|受容)(?:する|した|済み|[。:]|$)/;
const STATUSES: FindingStatus[] = ["open", "fix-claimed", "resolved", "refuted"];
const LOOKED_AT = 20_000;

function placeIn(words: string, pattern: RegExp, own: string | null): Destination | null {
  const [, before, number, after] = pattern.exec(words) ?? [];
  const [feature, gate] = [after ?? (before && before !== "the" ? before : own), GATES[Number(number) - 1]];
  return feature && gate ? { feature, gate } : null;
}

export const raisedAt = (source: string, own: string | null) => placeIn(folded(source), RAISED, own);

function destinationIn(words: string, own: string | null): Destination | null {
  const feature = own ?? LEADING_FEATURE.exec(words)?.[1] ?? null;
  return DESTINATIONS.map((pattern) => placeIn(words, pattern, feature)).find(Boolean) ?? null;
}

const severityOf = (word: string | undefined) =>
  RATINGS.find(([, words]) => words.split("|").includes(word?.toLowerCase() ?? ""))?.[0];

/** The opening words in bold, or else the first sentence. */
function headlineOf(source: string): string {
  const start = source.slice(0, 1000).split(/\n(?:\n|[-*] )/)[0] ?? "";
  const bold = plain(/^\*\*(.+?)\*\*/s.exec(start)?.[1] ?? "");
  if (`${bold} `.replace(RATED, "").length > 12) return bold;
  return plain(start).split(/(?<=[.!?])\s|(?<=。)| ?(?:sen[dt]s? back to|戻り先)/i)[0] ?? "";
}

/** A finding in a person's or an agent's own prose. `own` is the feature that the record is about. */
export function proseFinding(source: string, own: string | null): FiledFinding {
  const words = folded(source.length > 2 * LOOKED_AT ? source.slice(0, LOOKED_AT) + source.slice(-LOOKED_AT) : source);
  const headline = headlineOf(source);
  const [rating = "", inBrackets, bare] = RATED.exec(headline) ?? [];
  const accepted = words.search(ACCEPTED);
  return {
    id: null,
    title: headline.slice(rating.length).replace(/[.。]$/, "") || plain(source.slice(0, 300)),
    text: source.trim(),
    severity: severityOf(inBrackets ?? bare ?? RATED_WITHIN.exec(words.slice(0, 400))?.[1]) ?? "medium",
    status: FIXED.test(words) ? "fix-claimed" : "open",
    returnTo: destinationIn(words, own),
    foundIn: own,
    path: null,
    line: null,
    accepted: accepted < 0 ? null : plain(source),
  };
}

/** An export keeps the user's words apart from the facts, so nothing is read out of them. */
function exportedFinding([first, ...rest]: [Line, ...Line[]], fields: Map<string, string>): FiledFinding {
  const facts = folded(rest.find(({ text }) => /^ +[^\s>]/.test(text))?.text ?? "");
  const line = Number(fields.get("line"));
  return {
    id: fields.get("id") ?? null,
    title: plain(first.text.replace(NUMBERED, "")),
    text: quotationIn(rest),
    severity: SEVERITIES.find((severity) => facts.includes(`severity: ${severity}`)) ?? "medium",
    status: STATUSES.find((status) => facts.includes(`status: ${status}`)) ?? "open",
    returnTo: destinationIn(facts, null),
    foundIn: fields.get("found-in") ?? null,
    path: fields.get("path") ?? null,
    line: Number.isInteger(line) && line > 0 && line < 1e9 ? line : null,
    accepted: fields.get("accepted") ?? null,
    heist: fields.get("heist"),
  };
}

/** Without the list's marker and indent, and without the unindented prose that follows the list. */
function sourceOf([first, ...rest]: [Line, ...Line[]], marker: RegExp): string {
  const after = rest.findIndex(
    ({ text, code, depth }, index) => depth > 0 || (!code && /^\S/.test(text) && rest[index - 1]?.text.trim() === ""),
  );
  const own = first.depth > 0 || after < 0 ? rest : rest.slice(0, after);
  const opening = first.text.replace(marker, (mark) => (mark.includes("**") ? "**" : ""));
  return `${opening}\n${textOf(own).replace(/^ {1,4}/gm, "")}`;
}

export const FINDINGS = /^(?:\d{1,2}\. )?(?:findings\b|finding$|指摘|所見|検出事項)/;

const HEADED = /^(?:the )?finding(?: \d{1,4})?(?:[:.]| [—–-]) /i;

/** Findings that have a heading each, or one that is told in prose with no list. */
function unlisted(lines: Line[], section: Line[], own: string | null): FiledFinding[] {
  const headed = blocksOf(lines, ({ depth }) => depth > 0).filter(([first]) => HEADED.test(headingOf(first)));
  if (headed.length > 0) {
    return headed.map(([first, ...rest]) =>
      proseFinding(`**${headingOf(first).replace(HEADED, "")}**\n${textOf(rest)}`, own),
    );
  }
  const prose = textOf(section).trim();
  return prose === "" ||
    /^(?:none|no |n\/a|nothing|0 |[—–-]|(?:特に|指摘は?)?(?:なし|ありません))/.test(folded(prose.slice(0, 100)))
    ? []
    : [proseFinding(prose, own)];
}

/** The items under the headings of this name. */
export function findingsUnder(lines: Line[], name: RegExp, own: string | null): FiledFinding[] {
  const section = sectionOf(lines, name);
  const marker = section.some(({ text, code }) => !code && NUMBERED.test(text)) ? NUMBERED : BULLETED;
  const allFixed = ALL_FIXED.test(folded(section.find(({ text }) => text.trim() !== "")?.text ?? ""));
  const items = blocksOf(section, ({ text }) => marker.test(text));
  if (items.length === 0) return unlisted(lines, section, own);
  return items.flatMap((item): FiledFinding[] => {
    const fields = fieldsOf(item);
    if (fields.has("id")) return [exportedFinding(item, fields)];
    const source = sourceOf(item, marker);
    if (source.trim() === "" || NOTHING.test(folded(source.slice(0, 100)))) return [];
    const finding = proseFinding(source, own);
    return [allFixed ? { ...finding, status: "fix-claimed" } : finding];
  });
}

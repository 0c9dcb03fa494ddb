import { type Entry, entryOf, isEmptyOrSettled, isEntrySection, readEntry } from "./entry";
import { splitFrontMatter } from "./front-matter";
import { type Block, outlineOf } from "./outline";
import { plainTextReader, sentencesOf } from "./plain-text";

export interface Rule extends Entry {
  /** A constraint is a thing never to do. */
  kind: "commandment" | "constraint";
}

export interface Constitution {
  commandments: string[];
  constraints: string[];
  /** Both kinds in the order written, with the source text. */
  rules: Rule[];
}

/** Under `mixed`, and under no known heading at all, a rule's own wording tells its kind. */
type Place = Rule["kind"] | "mixed" | "no-rules";

const PLACES: [Place, string][] = [
  [
    "constraint",
    "negative constraints?|prohibitions?|prohibited|forbidden|don'?ts|never(?: do)?|things never to do|禁止(?:事項)?|禁則|してはいけないこと|やってはいけないこと",
  ],
  ["commandment", "commandments?|always|戒律|掟|[遵順]守事項|必須事項|守るべきこと|守ること"],
  ["mixed", "(?:core )?principles|rules|constraints|standards|原則|ルール|規則|規約|制約(?:事項)?"],
  [
    "no-rules",
    "(?:architectural )?decisions|governance|how entries are added|history|changelog|references|決定事項|設計判断|改[訂定]履歴",
  ],
];
const WITHIN = PLACES.map(([place, names]) => ({ place, pattern: new RegExp(`(?<![a-z])(?:${names})(?![a-z])`, "i") }));
const WHOLE = new RegExp(`^(?:${PLACES.map(([, names]) => names).join("|")})[:：]?$`, "i");
const FORBIDS =
  /^(?:no|avoid)\b|\b(?:never|(?:must|shall|may|should|do) not|(?:mustn|don)['’]t|forbidden|prohibited)\b|禁止|禁じ|べからず|ないこと|ないでください|[てで]は(?:ならない|いけない|なりません|いけません)|(?<!なければなら|なければいけ)ない。?$/i;

export function readConstitution(text: string): Constitution {
  const plain = plainTextReader();
  const root = outlineOf(splitFrontMatter(text).body, (line) => WHOLE.test(line));
  const rules: Rule[] = [];
  const loose: Rule[] = [];

  function add(list: Rule[], entry: Entry | null, place: Place | null) {
    if (!entry) return;
    const worded = FORBIDS.test(entry.statement) ? "constraint" : "commandment";
    const statement = entry.statement.replace(/ [—–-] (?:Source|出典)[:：].*$/, "");
    list.push({ ...entry, statement, kind: place === "commandment" || place === "constraint" ? place : worded });
  }

  function addLines(list: Rule[], { source }: Block, place: Place | null) {
    // A line that goes on in lower case is wrapped; any other is the next rule.
    for (const line of source.split(/(?<![,、])\n(?!\p{Ll})/u)) {
      const text = plain(line);
      if (isEmptyOrSettled(line, text) || /entries here|^Format:/i.test(text)) continue;
      for (const sentence of sentencesOf(text)) add(list, entryOf(sentence, line), place);
    }
  }

  function visit({ children }: Block, place: Place | null) {
    const proseOnly = children.every(({ kind }) => kind === "paragraph");
    for (const child of children) {
      if (child.kind === "section") {
        const title = plain(child.source);
        const named =
          place && !WHOLE.test(title) ? undefined : WITHIN.find(({ pattern }) => pattern.test(title))?.place;
        if (named === "no-rules") continue;
        if (!named && place && isEntrySection(child, plain)) add(rules, readEntry(child, plain), place);
        else
          visit(
            child,
            named === "mixed" && children.length === 1 && !place && child.depth === 1 ? null : (named ?? place),
          );
      } else if (child.kind !== "paragraph") add(rules, readEntry(child, plain), place);
      else if (!place) addLines(loose, child, place);
      else if (proseOnly) addLines(rules, child, place);
    }
  }

  visit(root, null);
  // Prose outside the sections is a preamble, unless there is nothing else.
  const structured = rules.length > 0 || /^#{1,6} .{0,20}(?:commandments|negative constraints)/im.test(text);
  const found = structured ? rules : loose;
  const ofKind = (kind: Rule["kind"]) => found.filter((rule) => rule.kind === kind).map((rule) => rule.text);
  return { commandments: ofKind("commandment"), constraints: ofKind("constraint"), rules: found };
}

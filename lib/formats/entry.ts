import type { Block } from "./outline";
import type { PlainText } from "./plain-text";

export type Level = "critical" | "high" | "medium" | "low";

/** One assumption, risk, rule or the like. */
export interface Entry {
  /** Plain text on one line, with its notes. */
  text: string;
  /** The thing itself: no number, rating or notes. */
  statement: string;
  /** As written, for quoting. */
  source: string;
  /** The author's own rating. */
  level: Level | null;
  mitigation: string | null;
  strength: string | null;
  weakness: string | null;
  /** What else its row or its sub-items say. */
  notes: string[];
}

const LEVELS: [Level, RegExp][] = [
  ["critical", /^(?:critical|blocker|致命的|最高)$/i],
  ["high", /^(?:high|h|severe|major|高い?|大|重大)$/i],
  ["medium", /^(?:medium|med|m|moderate|中(?:程度)?)$/i],
  ["low", /^(?:low|l|minor|低い?|小|軽微)$/i],
];
const WORD = "(critical|high|medium|moderate|low|致命的|重大|高|中|低|大|小)";
const RATED = "(?:risk if wrong|risk|severity|impact|(?:外れた場合の)?リスク|影響度?|重大度|深刻度)";
const RATINGS = [
  new RegExp(`[(（[]${RATED}?[:： ]{0,2}${WORD}(?: risk)?[)）\\]][:：]?`, "i"),
  new RegExp(`(?:[—–,;、-] ?)?${RATED}[:：] ?${WORD}(?![\\p{L}])[.。]?`, "iu"),
  new RegExp(`^【?${WORD}(?:】| ?[:：—–])| [—–-] ${WORD}\\.?$`, "i"),
];
const MITIGATION = /(?:[—–;(（-] ?)?(?:mitigations?|mitigated by|workaround|対策|対応策|軽減策|回避策)[:：] ?/i;
const COLUMNS = {
  level: /severity|impact|rating|level|priority|if wrong|^risk$|重大度|深刻度|影響|重要度|リスク$/i,
  mitigation: /mitigat|response|workaround|countermeasure|対策|対応|軽減/i,
  strength: /strength|\bpros?\b|長所|利点|強み|(?<!デ)メリット/i,
  weakness: /weakness|\bcons?\b|drawback|\bgaps?\b|短所|欠点|弱み|デメリット/i,
  status: /status|state|状態|状況|ステータス/i,
};
const IDENTIFIER =
  /^(?:[A-Z]{1,4}(?:-[A-Z]{1,6})?-?\d{1,4}|(?:Risk|Assumption|リスク|前提) ?\d{1,3}|[IVX]{1,4}(?=\.)|\d{1,3}(?=\. ))(?:[:：.]| [—–-]) ?/;
const NOTHING =
  /^(?:(?:none|nothing)(?: (?:yet|known|identified|found|offered|noted|so far|at this time|recorded|directly applicable))*|n\/a|tbd|todo|(?:特に)?(?:なし|無し|ありません)|該当なし|未定)(?:[.。]?$| ?[—–(（]| - )/i;
const PLACEHOLDER = /^(?:_[^_]+_|\*[^*]+\*|\[[^\]]+\])\.?$/;
const CLOSED = /^(?:resolved|settled|closed|done|answered|解決済み?|対応済み?|解消済み?|完了)(?![a-z])/i;
const MARKED_CLOSED =
  /[(（[【](?:resolved|settled|closed|解決済み?|対応済み?)[)）\]】]|^(?:resolved|settled|解決済み?)[:：]/i;

function levelOf(word: string): Level | null {
  const bare = word.replace(/[^\p{L}]/gu, "");
  return LEVELS.find(([, pattern]) => pattern.test(bare))?.[0] ?? null;
}

/** Struck through as a whole, as against a corrected word such as "~~50~~ 60 photos". */
function isStruck(source: string): boolean {
  const [before = "", struck = "", after] = source.split("~~", 3);
  if (after === undefined || /\p{L}/u.test(before.replaceAll("*", "").replace(IDENTIFIER, ""))) return false;
  const rest = after.replaceAll("*", "").trim();
  return struck.length >= rest.length || /[.。?？]$/.test(struck) || /^[—–(（→:：-]/.test(rest) || CLOSED.test(rest);
}

export function isEmptyOrSettled(source: string, text: string): boolean {
  const head = text.slice(0, 400);
  const says = /[\p{L}\p{N}]/u.test(text) && !NOTHING.test(head) && !PLACEHOLDER.test(source.trim());
  return !says || isStruck(source) || MARKED_CLOSED.test(head);
}

export function entryOf(text: string, source: string): Entry {
  let level: Level | null = null;
  let rest = text.replace(IDENTIFIER, "");
  for (const rating of RATINGS) {
    const match = rating.exec(rest);
    if (!match) continue;
    level = levelOf(match[1] ?? match[2] ?? "");
    rest = `${rest.slice(0, match.index).trim()} ${rest.slice(match.index + match[0].length).trim()}`;
    break;
  }
  const [statement = "", mitigation = ""] = rest.split(MITIGATION, 2).map((part) => part.trim());
  const entry = { text, statement: statement || text, source, level, strength: null, weakness: null, notes: [] };
  return { ...entry, mitigation: mitigation && !NOTHING.test(mitigation) ? mitigation : null };
}

/** Adds what a cell or a sub-item says. Null if it says that the entry is closed. */
function withDetails(entry: Entry, details: { name: string; value: string }[]): Entry | null {
  const given = details.filter(({ value }) => /[\p{L}\p{N}]/u.test(value) && !NOTHING.test(value));
  const under = (column: RegExp) => given.find(({ name }) => column.test(name))?.value ?? null;
  if (CLOSED.test(under(COLUMNS.status) ?? "")) return null;
  const rating = given.find(({ name, value }) => COLUMNS.level.test(name) && levelOf(value));
  const plain = given.filter(({ name, value }) => !levelOf(value) && !COLUMNS.status.test(name));
  const named = [COLUMNS.mitigation, COLUMNS.strength, COLUMNS.weakness];
  return {
    ...entry,
    text: [entry.text, ...given.map(({ value }) => value)].join(" — "),
    level: rating ? levelOf(rating.value) : entry.level,
    mitigation: under(COLUMNS.mitigation) ?? entry.mitigation,
    strength: under(COLUMNS.strength),
    weakness: under(COLUMNS.weakness),
    notes: plain.filter(({ name }) => !named.some((column) => column.test(name))).map(({ value }) => value),
  };
}

export function splitLabel(text: string): { name: string; value: string } {
  const match = /^(?:【([^】]{1,40})】|([^:：。]{1,40})(?::(?: |$)|：|:(?=[^ -~])))\s*/.exec(text);
  return { name: match?.[1] ?? match?.[2] ?? "", value: text.slice(match?.[0].length) };
}

function descendants(block: Block): Block[] {
  return block.children.flatMap((child) => [child, ...descendants(child)]);
}

/** A list item, table row or sub-section as one entry, with what stands under it as its notes. */
export function readEntry(block: Block, plain: PlainText): Entry | null {
  const cells = block.table?.cells ?? [block.source.replace(/^\[[ xX]\] /, "")];
  // The first column of a table is often only a number or a rating.
  const main = cells.findIndex((cell) => !/^[*#]{0,2}[A-Z]{0,4}-?\d{1,4}[*.]{0,2}$|^$/.test(cell) && !levelOf(cell));
  const source = cells[main] ?? "";
  const text = plain(source);
  if (isEmptyOrSettled(source, text)) return null;

  const header = block.table?.header ?? [];
  const inRow = cells.flatMap((cell, index) =>
    index === main || !/\p{L}{2}|^[^\d]$/u.test(cell) ? [] : [{ name: header[index] ?? "", value: plain(cell) }],
  );
  const below = descendants(block).map((child) => splitLabel(plain(child.source)));
  const details = [...inRow, ...below];
  return details.length > 0 ? withDetails(entryOf(text, source), details) : entryOf(text, source);
}

/** Whether a sub-heading is itself the entry ("### Data loss", then prose), rather than a group of entries. */
export function isEntrySection({ children, depth }: Block, plain: PlainText): boolean {
  const isDetail = (child: Block) => {
    const { name } = splitLabel(plain(child.source));
    return [...Object.values(COLUMNS), /likelihood|probability|description|owner|確率|内容/i].some((it) =>
      it.test(name),
    );
  };
  const isProse = (child: Block) => child.kind === "paragraph" || (child.kind === "item" && isDetail(child));
  return (depth <= 6 || children.length > 0) && children.every(isProse);
}

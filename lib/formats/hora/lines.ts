import { folded, unescaped } from "./text";

/** One line of a record. Everything here takes time in proportion to the text's length. */
export interface Line {
  /** Without its comments. */
  text: string;
  /** Those that begin on it, however many lines they take. */
  comments: string[];
  /** Within a code block, where nothing is a record. */
  code: boolean;
  /** A heading's level, or 0. */
  depth: number;
}

const FENCE = /^\s{0,12}(`{3,200}(?![^`]{0,200}`)|~{3,200})/;
const HEADING = /^ {0,3}([#＃]{1,6})(?:[ \t\u3000]|$)/;
const NEW_BLOCK = /^(?:#{1,6} |[-*+] \[.?\] )/;
const INLINE = /\\.|`[^`]{0,300}`|<!--/g;
const BLANK: Line = Object.freeze({ text: "", comments: [], code: false, depth: 0 });

export function linesOf(source: string): Line[] {
  const raws = source.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const lastFence = raws.findLastIndex((raw) => FENCE.test(raw));
  const lastClosing = raws.findLastIndex((raw) => raw.includes("-->"));
  const lines: Line[] = [];
  let fence: string | undefined;
  let index = 0;

  /** Gives the comment, and what follows it. One that is never closed ends with its line or its list item. */
  function closeComment(rest: string, standsAlone: boolean): [comment: string, after: string] {
    const parts: string[] = [];
    for (let part = rest; ; part = raws[++index] ?? "") {
      const end = part.indexOf("-->");
      parts.push((end < 0 ? part : part.slice(0, end)).trim());
      if (end >= 0) return [parts.join(" ").trim(), part.slice(end + 3)];
      if (index >= lastClosing || (!standsAlone && NEW_BLOCK.test(raws[index + 1] ?? ""))) return [parts.join(" "), ""];
    }
  }

  function withoutComments(raw: string): Line {
    const comments: string[] = [];
    let [text, rest, bare] = ["", raw, true];
    INLINE.lastIndex = 0;
    for (let found = INLINE.exec(rest); found; found = INLINE.exec(rest)) {
      if (found[0] !== "<!--") continue;
      const before = rest.slice(0, found.index);
      bare &&= before.trim() === "";
      const [comment, after] = closeComment(rest.slice(found.index + 4), bare);
      comments.push(comment);
      [text, rest] = [text + before, after];
      INLINE.lastIndex = 0;
    }
    text += rest;
    return { text, comments, code: false, depth: HEADING.exec(text)?.[1]?.length ?? 0 };
  }

  for (; index < raws.length; index++) {
    const raw = raws[index] ?? "";
    const mark = FENCE.exec(raw)?.[1];
    if (fence || mark) {
      lines.push({ text: raw, comments: [], code: true, depth: 0 });
      // A fence that is never closed would swallow the rest of the record.
      if (!fence) fence = index < lastFence ? mark : undefined;
      else if (mark?.startsWith(fence)) fence = undefined;
    } else lines.push(raw === "" ? BLANK : withoutComments(raw));
  }
  return lines;
}

export const headingOf = ({ text }: Line) => text.replace(HEADING, "").trim();

export const textOf = (lines: Line[]) => lines.map(({ text }) => text.trimEnd()).join("\n");

/** The `key: value` comments of these lines. The first of each key counts. */
export function fieldsOf(lines: Line[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const comment of lines.flatMap(({ comments }) => comments)) {
    const [lead, key] = /^([\w/ -]{1,30})[:：]/.exec(comment) ?? [];
    const name = key?.trim().toLowerCase();
    if (lead && name && !fields.has(name)) fields.set(name, unescaped(comment.slice(lead.length).trim()));
  }
  return fields;
}

/** Cuts before each line that `starts`. What stands before the first is left out. */
export function blocksOf(lines: Line[], starts: (line: Line) => boolean): [Line, ...Line[]][] {
  const blocks: [Line, ...Line[]][] = [];
  for (const line of lines) {
    if (!line.code && starts(line)) blocks.push([line]);
    else blocks.at(-1)?.push(line);
  }
  return blocks;
}

/** What stands under the headings of this name, down to the next heading that is not below them. */
export function sectionOf(lines: Line[], name: RegExp): Line[] {
  let depth = 0;
  return lines.filter((line) => {
    if (line.depth === 0 || (depth > 0 && line.depth > depth)) return depth > 0;
    depth = name.test(folded(headingOf(line).slice(0, 200))) ? line.depth : 0;
    return false;
  });
}

/** The words that an export wrote as a quotation. */
export function quotationIn(lines: Line[]): string {
  const quotes = lines.filter(({ text }) => /^ {0,12}>/.test(text));
  return unescaped(quotes.map(({ text }) => text.replace(/^ *> ?/, "")).join("\n"));
}

/**
 * A document as a tree of sections, paragraphs, list items and table rows. It is found line by line, not by remark,
 * because much of what people paste is not Markdown (・, １．, 【目的】, "Risks:") and because that takes linear time.
 */
export interface Block {
  kind: "section" | "paragraph" | "item" | "row";
  /** As written, without its list or heading marker. */
  source: string;
  children: Block[];
  /** A section's heading level, or an item's indent. */
  depth: number;
  /** A row's cells, and the table's header. */
  table?: { cells: string[]; header: string[] };
}

/** Below every Markdown heading: a line that only looks like one. */
export const INFORMAL = 7;
const DEEPEST_LIST = 8;
const LONGEST_HEADING = 60;

const HEADING = /^(?:([#＃]{1,6})\s+|(#{2,6})(?=[^#\s])|([#＃])(?=[\u3041-\u9fff]))(.*)$/;
const BULLET =
  /^(?:[-*+–—－＊]\s+|[・･•◦▪‣●○]\s*|\d{1,4}[.)]\s+|[\d０-９]{1,4}[.．)）、](?![\d０-９])\s*|[(（][\d０-９]{1,3}[)）]\s*|[①-⑳]\s*)/;
const RULE = /^[-*_=─━][-*_=─━ ]{2,}$/;
const DECORATED = /^(?:【([^】]+)】|[■◆▼□◇]\s*(.+)|(?:\*\*|__)([^*_]+)(?:\*\*|__)[:：]?|([^:：。|]+)[:：])$/;
const LABELLED =
  /^(?:\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|【[^】]{1,20}】|[\p{Lu}\p{Lo}][^:：。、.,]{0,30}(?:: |：))/u;

function withoutComments(text: string): string {
  const [first = "", ...rest] = text.split("<!--");
  return (
    first + rest.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : `<!--${part}`)).join("")
  );
}

function* proseLines(text: string): Generator<string> {
  const lines = withoutComments(text).split("\n");
  const lastFence = lines.findLastIndex((line) => /^\s*(?:```|~~~)/.test(line));
  let fence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const mark = /^\s*(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))/.exec(line.slice(0, 200))?.[1];
    if (fence) {
      if (mark?.startsWith(fence)) fence = undefined;
    } else if (mark) {
      // A fence that is never closed would swallow the rest of the document.
      if (index < lastFence) fence = mark;
      yield "";
    } else yield line.replace(/^(?: {0,3}> ?){1,20}/, "");
  }
}

function cellsOf(line: string): string[] {
  const cells = line.replace(/^\||\|$/g, "").split(/(?<!\\)\|/);
  return cells.map((cell) => cell.trim());
}

function isTableRule(line: string): boolean {
  return line.includes("|") && line.includes("-") && !/[^-|:\s]/.test(line);
}

function informalHeading(line: string, isName: (text: string) => boolean): string | null {
  if (line.length > LONGEST_HEADING) return null;
  const bare = line.replace(/^[\d０-９]{1,2}[.．)）]\s*/, "");
  if (BULLET.test(bare)) return null;
  if (isName(bare)) return bare;
  return bare === line ? (DECORATED.exec(line)?.slice(1).find(Boolean) ?? null) : null;
}

/** `isName` tells a line that is a heading by its words alone, as in text copied from a word processor. */
export function outlineOf(text: string, isName: (text: string) => boolean): Block {
  const root: Block = { kind: "section", source: "", children: [], depth: 0 };
  const sections: Block[] = [];
  let items: Block[] = [];
  let open: Block | undefined;
  let header: string[] | undefined;

  function add(kind: Block["kind"], source: string, depth: number, parent = sections.at(-1) ?? root): Block {
    const block = { kind, source, children: [], depth };
    parent.children.push(block);
    return block;
  }

  function startSection(title: string, depth: number) {
    while ((sections.at(-1)?.depth ?? 0) >= depth) sections.pop();
    sections.push(add("section", title, depth));
    items = [];
    open = undefined;
  }

  function addText(line: string, indent: number) {
    const bullet = BULLET.exec(line)?.[0];
    // An unindented line after a finished sentence is a new thought, not the rest of a list item.
    const ended = open?.kind === "item" && indent === 0 && /^[\p{Lu}]/u.test(line);
    if (!bullet && open && !ended && !LABELLED.test(line)) {
      open.source += `\n${line}`;
      return;
    }
    const slack = bullet ? 1 : 0;
    while (items.length >= DEEPEST_LIST || (items.at(-1)?.depth ?? -2) + slack >= indent) items.pop();
    open = add(bullet ? "item" : "paragraph", line.slice(bullet?.length), indent, items.at(-1));
    if (bullet) items.push(open);
  }

  const lines = [...proseLines(text)];
  for (let index = 0; index < lines.length; index++) {
    const raw = lines[index] ?? "";
    const line = raw.trim();
    const next = lines[index + 1]?.trim() ?? "";
    const indent = raw.slice(0, raw.length - raw.trimStart().length).replace(/[\t\u3000]/g, "    ").length;
    const heading = HEADING.exec(line);
    if (heading || !line.includes("|")) header = undefined;

    if (line === "" || RULE.test(line)) open = undefined;
    else if (heading) {
      const marks = heading[1] ?? heading[2] ?? "#";
      startSection((heading[4] ?? "").replace(/ #{1,6}$/, ""), marks.length);
    } else if (header) add("row", line, 0).table = { cells: cellsOf(line), header };
    else if (line.includes("|") && isTableRule(next)) {
      header = cellsOf(line);
      items = [];
      open = undefined;
      index++;
    } else if (!open && line.length <= LONGEST_HEADING && !BULLET.test(line) && /^(?:={3,}|-{3,})$/.test(next)) {
      startSection(line, next.startsWith("=") ? 1 : 2);
    } else {
      const nested = indent > (items[0]?.depth ?? indent);
      const wrapped = open !== undefined && /^\p{Ll}/u.test(line);
      const title = nested || wrapped ? null : informalHeading(line, isName);
      if (title) startSection(title, isName(title) ? INFORMAL : INFORMAL + 1);
      else addText(line, indent);
    }
  }
  return root;
}

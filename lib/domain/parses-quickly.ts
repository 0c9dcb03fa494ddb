const MOST_CHARACTERS = 60_000;
const MOST_BLOCKS = 2500;
const MOST_ON_ONE_LINE = 50;
/** As much as one paragraph of 2,000 marks. */
const MOST_WORK = 2000 ** 2;

const OPENERS = /[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])/gy;
const MARKS = /[*_~[\]]/g;
const CLOSED_BRACKETS = /\[((?:[^[\]\\`<]|`[^[\]`]*`){0,200})\]/g;

const count = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The weights are from timing remark on hostile texts. */
function workOf(paragraph: string): number {
  const afterOpenBracket = /\[.*/s.exec(paragraph.replace(CLOSED_BRACKETS, " $1 "))?.[0].length ?? 0;
  return count(MARKS, paragraph) ** 2 + afterOpenBracket ** 2 / 16 + (count(/</g, paragraph) * paragraph.length) / 10;
}

/**
 * Whether remark can parse this without holding up the server. Its time grows with the square of the lines, of the
 * lists and quotations that they open, and of what follows a mark in a paragraph.
 */
export function parsesQuickly(markdown: string): boolean {
  if (markdown.length > MOST_CHARACTERS) return false;
  const opened = (markdown.match(/[^\r\n]+/g) ?? []).map((line) => count(OPENERS, line));
  if (opened.length + sum(opened) > MOST_BLOCKS || opened.some((depth) => depth > MOST_ON_ONE_LINE)) return false;
  return sum(markdown.split(/\n[ \t\r]*\n/).map(workOf)) <= MOST_WORK;
}

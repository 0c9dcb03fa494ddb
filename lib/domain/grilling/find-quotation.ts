export interface Range {
  start: number;
  end: number;
}

// Spacing, Markdown marks and quotation marks differ between a source and an honest copy of it.
const IGNORED = /[\s*_`|\\"'“”‘’「」]/gu;
const DASHES = /[‐‑‒–—―−]/gu;

function fold(text: string): string {
  return text.normalize("NFKD").toLowerCase().replaceAll("ς", "σ").replace(IGNORED, "").replace(DASHES, "-");
}

function foldQuote(quote: string): string | null {
  const folded = fold(quote).replace(/^[.。]+|[.。,、;:]{1,4}$/gu, "");
  return /[\p{L}\p{N}]/u.test(folded) ? folded : null;
}

/** Prepares a source once, to check many quotations against it. */
export function quotationsIn(source: string): (quote: string) => boolean {
  let folded: string | undefined;
  return (quote) => {
    const wanted = foldQuote(quote);
    folded ??= fold(source);
    return wanted !== null && folded.includes(wanted);
  };
}

/** Where a quotation stands in its source, for marking it. */
export function findQuotation(source: string, quote: string): Range | null {
  const wanted = foldQuote(quote);
  const from = wanted === null ? -1 : fold(source).indexOf(wanted);
  if (wanted === null || from < 0) return null;

  const widths = new Map<string, number>();
  let start = -1;
  let offset = 0;
  let folded = 0;
  for (const character of source) {
    const width = widths.get(character) ?? fold(character).length;
    widths.set(character, width);
    folded += width;
    if (start < 0 && folded > from) start = offset;
    offset += character.length;
    if (folded >= from + wanted.length) break;
  }
  return { start, end: offset };
}

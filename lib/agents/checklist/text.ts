/** The longest that a title and a paragraph of an output may be, less some room. */
export const LINE = 500;
export const PARAGRAPH = 5000;

/** The beginning of a text, ending between words where it has any. */
export function head(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = text.slice(0, most).replace(/[\ud800-\udbff]$/, "");
  const space = cut.lastIndexOf(" ");
  return (space > most * 0.7 ? cut.slice(0, space) : cut).trimEnd();
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${head(text, most - 1)}…`;
}

/** On one line and without its full stop, to stand inside another sentence. */
export function phrase(text: string, most = 240): string {
  const line = text.replace(/\s+/g, " ").trim();
  return clip(line.replace(/(?<=[^.])[.。．]$/, ""), most);
}

export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function distinct<T>(list: T[], nameOf: (item: T) => string): T[] {
  return [...Map.groupBy(list, (item) => fold(nameOf(item))).values()].flatMap((same) => same.slice(0, 1));
}

const COMMON = new Set(
  `about after also data always before being both could does done each every first from have into just make more must need
  never only other over same shall should some than that their them then there these they this under until used user
  using version very were what when where which while will with within without work would your`.split(/\s+/),
);

/** The words that carry a text's meaning: English stems, and pairs of kanji or runs of katakana. */
export function termsOf(text: string): Set<string> {
  const folded = text.normalize("NFKC").toLowerCase();
  const stems = (folded.match(/[a-z]{4,}/g) ?? [])
    .filter((word) => !COMMON.has(word) && !COMMON.has(word.replace(/s$/, "")))
    .map((word) => word.replace(/(?<=.{3})(?:ing|ed|es|e|s)$/, ""));
  const pairs = [...folded.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map(([, pair = ""]) => pair);
  return new Set([...stems, ...pairs, ...(folded.match(/[ァ-ヶー]{3,}/g) ?? [])]);
}

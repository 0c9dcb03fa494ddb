export interface Sentence {
  /** Without its list marker and closing mark. Each quotation, piece of code and URL is one `MASK`. */
  text: string;
  /** `?`, `.`, `:`, or nothing when the line just ends. */
  mark: string;
  /** How its line begins: with a bullet or a letter, with a number, or with a label such as `Q2`. */
  item: "bullet" | "number" | "question" | null;
  opensLine: boolean;
}

const MASK = "\uFFFC";

// Every repetition here is bounded, or stops at its own opening mark, so that unclosed marks cost linear time.
const CODE_AND_LINKS = [
  /``[^\n]{1,500}?``|`[^`\n]+`/g,
  /(?:\[[^[\]\n]{0,300}\]|(?<=\]))\([^()\s]+\)/g,
  /(?:\b[a-z]{2,10}:\/\/|\bwww\.)[!-~]*[\w/=#&%-]/gi,
  // A query string on a bare path, and operators written outside backticks.
  /\?[\w.[\]-]{1,40}=[\w%&=+-]*|\?\.(?=\w)|(?<=\w)\?:|(?<= )\?\?=?(?= )|(?<=[=(,] ?)\?|(?<= )\?(?= \S{1,40} : )/g,
];
const QUOTATIONS = [
  /「[^「」]*」/g,
  /「[^「」]*」|『[^『』]*』|“[^“”]*”|«[^«»]*»|〝[^〝〟]*〟/g,
  /(?<!\d)"[^"\n]*"/g,
  /(?<![\p{L}\p{N}])['‘](?=\S)(?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){1,300}['’](?![A-Za-z])/gu,
];
const FENCE = /^\s*(```|~~~)[^`]*$/;
const ITEM =
  /^(?:(?<question>(?:q|question|質問|問) ?\d{1,2}[a-z]? ?[.:)、]?)|(?<number>\(?\d{1,2}[a-z]?(?:\.(?!\d)|[)、:]))|[-+*] |[・•●■□◦]|\(?[a-h][.)] ?(?![a-z]\.))\s*/i;
const SENTENCE_END = /([?!。]+|(?<!\b(?:e\.g|i\.e|vs|etc|approx|incl|mr|ms|dr|[a-z]\.[a-z]))\.(?=\s|$|[^ -~]))[)\]]?/i;

function withoutBlocks(text: string): string[] {
  let fence: string | undefined;
  return text.split(/\r\n?|\n/).filter((line) => {
    const mark = FENCE.exec(line)?.[1];
    const inside = fence !== undefined || mark !== undefined;
    if (mark && (fence === undefined || fence === mark)) fence = fence ? undefined : mark;
    return !inside && !/^\s*>/.test(line);
  });
}

/** English puts a sentence's last mark inside the quotation that ends it. */
function maskQuotation(quotation: string, at: number, whole: string): string {
  const after = whole.slice(at + quotation.length, at + quotation.length + 3);
  return /[.?!]["”'’]$/.test(quotation.slice(-2)) && /^ [A-Z][a-z ']/.test(after) ? `${MASK}.` : MASK;
}

function ownWords(text: string): string {
  let own = withoutBlocks(text.replace(/[①-⑳]/g, "\n1. ").normalize("NFKC")).join("\n");
  for (const pattern of CODE_AND_LINKS) own = own.replace(pattern, MASK);
  for (const pattern of QUOTATIONS) own = own.replace(pattern, maskQuotation);
  return own
    .replaceAll("’", "'")
    .replace(/[^\S\n]+/g, " ")
    .replace(/(?<=[\w,]) ?\n ?(?=[a-z]{2})|(?<=、)\n(?![-・\d])/g, " ");
}

function sentencesOf(line: string): Sentence[] {
  const bare = line.replace(/^[ #]+|\*\*|__/g, "");
  const marker = ITEM.exec(bare);
  const { question, number } = marker?.groups ?? {};
  const item = marker && (question ? "question" : number ? "number" : "bullet");
  const parts = bare.slice(marker?.[0].length).split(SENTENCE_END);

  const sentences: Sentence[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const text = (parts[index] ?? "").replace(/^[ *_|([]+/, "").trimEnd();
    const end = parts[index + 1];
    if (!/[\p{L}\p{N}\uFFFC]/u.test(text)) continue;
    const mark = end?.includes("?") ? "?" : end ? "." : text.endsWith(":") ? ":" : "";
    sentences.push({ text: mark === ":" ? text.slice(0, -1) : text, mark, item, opensLine: sentences.length === 0 });
  }
  return sentences;
}

/** The sentences that a text says in its own voice. */
export function splitSentences(text: string): Sentence[] {
  return ownWords(text).split("\n").flatMap(sentencesOf);
}

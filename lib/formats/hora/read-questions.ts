import { AUDIT_GATE } from "@/lib/domain/audit/result";
import type { Destination, FiledFinding, FiledQuestion } from "@/lib/domain/imports/records";
import { proseFinding, raisedAt } from "./findings";
import { blocksOf, fieldsOf, headingOf, type Line, linesOf, quotationIn, textOf } from "./lines";
import { folded, plain } from "./text";

const NUMBER = /^(?:\*\*)?[QＱ]([\d０-９]{1,6})(?:[.:．：]|\*\*)?/;
const BOX = /^ {0,3}[-*+] \[(.?)\] /;
const ACCEPTS = /^(?:risk )?(?:accept|tolerat|waive|won't fix|許容|受容|受け入れ)/;
const FIXES = /^(?:fixed|resolved|修正済|対応済|解決済)/;
const RATING = "(?:critical|high|medium|low|info|致命的|高|中|低|情報)";
const RATED_FINDING = new RegExp(`^(?:[-*] |\\d{1,3}\\. |#{3,6} )?\\*{0,2}[[【]${RATING}[\\]】]`, "i");
const RATES = new RegExp(
  `[[【]${RATING}[\\]】]|\\*\\*${RATING}(?:[.:。]?\\*\\*| [—–-] )|(?:severity|重大度)[*:： ]{1,6}${RATING}`,
  "i",
);
const MARKER = /^(?:[-*]|\d+\.|#+) /;

const isBox = ({ text, code }: Line) => !code && BOX.test(text);
const isTicked = (line: Line) => isBox(line) && /x/i.test(BOX.exec(line.text)?.[1] ?? "");
const answerIn = (box: Line) => folded(box.text.replace(BOX, "").slice(0, 100));
const accepts = (line: Line) => isTicked(line) && ACCEPTS.test(answerIn(line));
const opensFinding = ({ text, code }: Line) => !code && RATED_FINDING.test(text);

/** Each box that accepts something is about the rated finding above it, or else about the whole question. */
function acceptedIn(body: Line[], title: string, place: Destination | null): FiledFinding[] {
  const accepted: FiledFinding[] = [];
  let start = 0;
  for (const [index, line] of body.entries()) {
    if (opensFinding(line)) start = index;
    if (!accepts(line)) continue;
    let end = index + 1;
    while (/^\s/.test(body[end]?.text ?? "") && !BOX.test(body[end]?.text ?? "")) end++;
    const about = textOf(body.slice(start, index)).trim();
    const reason = plain(textOf(body.slice(index, end)).replace(BOX, "").replace("\n", ":\n"));
    const rated = RATED_FINDING.test(about);
    const finding = proseFinding(rated ? about.replace(MARKER, "") : about || reason, place?.feature ?? null);
    const named = rated || (accepted.length > 0 && about) ? {} : { title };
    accepted.push({ ...finding, ...named, status: "open", returnTo: finding.returnTo ?? place, accepted: reason });
    start = end;
  }
  return accepted;
}

/** A box answers only for the finding above it. One that is ticked as fixed is a claim, and the rest are open. */
function unacceptedIn(body: Line[], place: Destination | null): FiledFinding[] {
  return blocksOf(body, opensFinding)
    .filter((block) => !block.some(accepts))
    .map((block) => {
      const finding = proseFinding(textOf(block).replace(MARKER, ""), place?.feature ?? null);
      const isFixed = block.some((line) => isTicked(line) && FIXES.test(answerIn(line)));
      return { ...finding, status: isFixed ? "fix-claimed" : "open", returnTo: finding.returnTo ?? place };
    });
}

function questionOf([first, ...body]: [Line, ...Line[]]): FiledQuestion {
  const heading = headingOf(first);
  const [mark = "", digits = ""] = NUMBER.exec(heading) ?? [];
  const number = Number(digits.normalize("NFKC"));
  const fields = fieldsOf([first, ...body]);
  const id = fields.get("id") ?? null;
  const text = id ? quotationIn(body) : textOf(body).trim();
  const words = plain(heading.slice(mark.length));
  // A heading of the form "Q23 · category · blocking: no" has no title, so the first words in bold stand in.
  const opening = () =>
    text
      .slice(0, 2000)
      .split("**")
      .find((part, index) => index % 2 === 1 && part.length >= 20);
  const title = /^[·・|]/.test(words) ? plain(opening() ?? words.slice(1)) : words.replace(/^[—–-] /, "");
  const spec = /^#?([a-z0-9][\w-]*)/.exec(folded(fields.get("spec") ?? ""))?.[1] ?? null;
  const place = raisedAt(text.slice(0, 2000), spec) ?? (spec ? { feature: spec, gate: AUDIT_GATE } : null);
  const answered = body.some(isTicked);
  // An export's questions hold people's words, and no findings.
  const prose = id ? [] : body;
  const accepted = acceptedIn(prose, title || `Q${number}`, place);
  const isAcceptedWhole = accepted.length > 0 && !prose.some(opensFinding);
  const isLeft = (line: Line) => !line.code && RATES.test(line.text) && !(answered && opensFinding(line));
  return {
    id,
    number,
    title: `Q${number}. ${title}`.trim(),
    text,
    answered,
    feature: place?.feature ?? null,
    accepted,
    unaccepted: answered ? unacceptedIn(prose, place) : [],
    ratesMore: !id && !isAcceptedWhole && [first, ...prose].some(isLeft),
  };
}

/** A file in `.hora/questions/<version>/`. */
export function readHoraQuestions(text: string): FiledQuestion[] {
  return blocksOf(linesOf(text), (line) => line.depth > 0 && line.depth < 4 && NUMBER.test(headingOf(line))).map(
    questionOf,
  );
}

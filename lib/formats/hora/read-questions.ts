import { AUDIT_GATE } from "@/lib/domain/audit/result";
import type { Destination, FiledFinding, FiledQuestion } from "@/lib/domain/imports/records";
import { proseFinding, raisedAt } from "./findings";
import { blocksOf, fieldsOf, headingOf, type Line, linesOf, quotationIn, textOf } from "./lines";
import { folded, plain } from "./text";

const NUMBER = /^(?:\*\*)?[QＱ]([\d０-９]{1,6})(?:[.:．：]|\*\*)?/;
const BOX = /^ {0,3}[-*+] \[(.?)\] /;
const ACCEPTS = /^(?:risk )?(?:accept|tolerat|waive|won't fix|許容|受容|受け入れ)/;
const RATED_FINDING = /^(?:[-*] |#{3,6} )?\*{0,2}[[【](?:critical|high|medium|low|info|致命的|高|中|低|情報)[\]】]/i;

const isBox = ({ text, code }: Line) => !code && BOX.test(text);
const isTicked = (line: Line) => isBox(line) && /x/i.test(BOX.exec(line.text)?.[1] ?? "");

/** Each box that accepts something is about the rated finding above it, or else about the whole question. */
function acceptedIn(body: Line[], title: string, place: Destination | null): FiledFinding[] {
  const accepted: FiledFinding[] = [];
  let start = 0;
  for (const [index, line] of body.entries()) {
    if (!line.code && RATED_FINDING.test(line.text)) start = index;
    if (!isTicked(line) || !ACCEPTS.test(folded(line.text.replace(BOX, "").slice(0, 100)))) continue;
    let end = index + 1;
    while (/^\s/.test(body[end]?.text ?? "") && !BOX.test(body[end]?.text ?? "")) end++;
    const about = textOf(body.slice(start, index)).trim();
    const reason = plain(textOf(body.slice(index, end)).replace(BOX, "").replace("\n", ":\n"));
    const rated = RATED_FINDING.test(about);
    const finding = proseFinding(rated ? about.replace(/^(?:[-*]|#+) /, "") : about || reason, place?.feature ?? null);
    const named = rated || (accepted.length > 0 && about) ? {} : { title };
    accepted.push({ ...finding, ...named, status: "open", returnTo: finding.returnTo ?? place, accepted: reason });
    start = end;
  }
  return accepted;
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
  const boxes = body.filter(isBox);
  return {
    id,
    number,
    title: `Q${number}. ${title}`.trim(),
    text,
    answered: boxes.some(isTicked),
    feature: place?.feature ?? null,
    accepted: id ? [] : acceptedIn(body, title || `Q${number}`, place),
  };
}

/** A file in `.hora/questions/<version>/`. */
export function readHoraQuestions(text: string): FiledQuestion[] {
  return blocksOf(linesOf(text), (line) => line.depth > 0 && line.depth < 4 && NUMBER.test(headingOf(line))).map(
    questionOf,
  );
}

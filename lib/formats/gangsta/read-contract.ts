import type { FiledCheckpoint, FiledContract } from "@/lib/domain/imports/records";
import { splitFrontMatter } from "../front-matter";
import { blocksOf, headingOf, type Line, linesOf, sectionOf, textOf } from "../hora/lines";
import { plain } from "../hora/text";

const ITEM = /^(?:[-*+]|\d{1,4}[.)]) +(?:\[.?\] )?/;
const FEATURE = /\(\\?#([a-z0-9][\w\\-]{0,127})\)$/;
const CONTRACT = /^(?:contract|契約書?)(?:[:：]| [—–-] |$)/i;

/** The first list's items. In an exported contract, a second one holds what the feature declares. */
function itemsOf(lines: Line[]): string[] {
  const first = lines.findIndex(({ text }) => ITEM.test(text));
  const end = lines.findIndex(({ text }, index) => index > first && /^\*\*[^*]{1,60}\*\*$/.test(text));
  return blocksOf(end < 0 ? lines : lines.slice(0, end), ({ text }) => ITEM.test(text))
    .map((item) => plain(textOf(item.filter(({ depth }) => depth === 0)).replace(ITEM, "")))
    .filter(Boolean);
}

/** Null unless its front matter or its title says that it is a contract. */
export function readContractFile(text: string): FiledContract | null {
  const { fields, body } = splitFrontMatter(text);
  const lines = linesOf(body);
  const heading = lines.find(({ depth }) => depth === 1);
  const title = heading ? plain(headingOf(heading)) : "";
  if (!("signatories" in fields) && !CONTRACT.test(title)) return null;

  const criteria = sectionOf(
    lines,
    /^(?:\d{1,2}\. )?(?:acceptance criteria|受け?入れ?(?:基準|条件)|検収(?:基準|条件))/,
  );
  const features = blocksOf(criteria, ({ depth }) => depth > 0).flatMap(([first, ...rest]) => {
    const [mark, slug] = FEATURE.exec(headingOf(first)) ?? [];
    if (!mark || !slug) return [];
    return { slug: plain(slug), title: plain(headingOf(first).slice(0, -mark.length)), criteria: itemsOf(rest) };
  });
  return {
    title: title.replace(CONTRACT, "").trim() || null,
    objective: plain(textOf(sectionOf(lines, /^(?:\d{1,2}\. )?(?:objective|目的)/))),
    signed: /^(?:signed|approved)/i.test(typeof fields.status === "string" ? fields.status : ""),
    signatories: [fields.signatories].flat().filter((name) => typeof name === "string"),
    criteria: features.length > 0 ? [] : itemsOf(criteria),
    features,
  };
}

/** Front matter or bare YAML. Real ones often break YAML's rules, so the two fields are found line by line. */
export function readCheckpointFile(text: string): FiledCheckpoint | null {
  const head = text.slice(0, 8000);
  const field = (name: string) => new RegExp(`^${name}: {0,8}["']?([\\w-]{1,60})`, "im").exec(head)?.[1]?.toLowerCase();
  const [phase, status] = [field("phase"), field("status")];
  return phase && status ? { phase, status } : null;
}

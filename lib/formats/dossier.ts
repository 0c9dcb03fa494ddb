import { fileByCues } from "./dossier-cues";
import { collectEntries, type Entries } from "./dossier-entries";
import { fieldNamed } from "./dossier-fields";
import type { Entry } from "./entry";
import { splitFrontMatter } from "./front-matter";
import { type Block, INFORMAL, outlineOf } from "./outline";
import { plainTextReader } from "./plain-text";

export interface Dossier {
  title: string | null;
  /** Empty only if the text has no words. */
  objective: string;
  greenfield: boolean;
  sections: string[];
  assumptions: string[];
  risks: string[];
  analogues: string[];
  /** Short and distinct, and no more than a synthesis can account for. */
  analogueNames: string[];
  /** Every field, with ratings and the source text. */
  entries: Entries;
}

const MOST_ANALOGUE_NAMES = 30;
const LONGEST_NAME = 80;
export const WISH = /\b(?:wants?|needs?|would like|goal is|aim is)\b|たい(?:です|と考えて.{0,4})?。?$|ようにする。?$/i;

export function analogueName({ statement }: Entry): string {
  const [name = ""] = statement.slice(0, 400).split(/: |：| [—–-] |—| \(|（|[.,;] |[。、]/);
  const letters = [...(name.trim() || statement.slice(0, 400))];
  return letters.length > LONGEST_NAME
    ? `${letters.slice(0, LONGEST_NAME).join("")}…`
    : letters.join("").replace(/(?<=.)\.$/, "");
}

const USUAL_SECTIONS = [
  "Objective",
  "Codebase Overview",
  "Existing Test Coverage",
  "Dependencies",
  "Relevant Ledger Entries",
  "Risks and Unknowns",
  "Recommended Scope",
  "Workspace State",
  "Idea Framing",
  "Analogues",
  "Prior Art & Patterns",
  "Constraint & Risk Survey",
];

/** Gangsta's own sections are spelt its way, whatever their letter case. Others stay as written. */
function sectionName(heading: string): string {
  const name = heading.replace(/[:：]$/, "");
  return USUAL_SECTIONS.find((usual) => usual.toLowerCase() === name.toLowerCase()) ?? name;
}

function sectionsOf({ children }: Block): Block[] {
  return children.flatMap((child) => (child.kind === "section" ? [child, ...sectionsOf(child)] : []));
}

function objectiveOf({ objective, unfiled, problem }: Entries): string | undefined {
  const stated = objective.map(({ text }) => text.replace(/^User description: ?["“](.*)["”]$/i, "$1"));
  if (stated.length > 0) return stated.join(" ");
  // Lines such as "Author: …" or "Status: draft" often come before the first sentence.
  const prose = [...unfiled, ...problem].filter(({ text }) => text.length > 60 || !/^[^:：]{1,20}[:：]/.test(text));
  return (prose.slice(0, 8).find(({ text }) => WISH.test(text)) ?? prose[0])?.text;
}

/** Any text is a dossier. What is empty, a placeholder or struck through is left out. */
export function readDossier(text: string): Dossier {
  const { fields, body } = splitFrontMatter(text);
  const plain = plainTextReader();
  const root = outlineOf(body, (line) => fieldNamed(line) !== null);
  const all = sectionsOf(root).filter(({ depth }) => depth <= INFORMAL);
  const [first] = all;
  const isTitle = first && !fieldNamed(first.source) && all.every((it) => it === first || it.depth > first.depth);
  const titleBlock = isTitle ? first : undefined;
  const title = titleBlock ? plain(titleBlock.source) : null;
  const sections = all.filter((block) => block !== titleBlock).map(({ source }) => sectionName(plain(source)));
  const entries = fileByCues(collectEntries(root, titleBlock, plain));

  const texts = (list: Entry[]) => list.map((entry) => entry.text);
  const has = (pattern: RegExp) => sections.some((section) => pattern.test(section));
  const names = entries.analogues.slice(0, MOST_ANALOGUE_NAMES).map(analogueName);
  return {
    title,
    objective: objectiveOf(entries) ?? title ?? Object.values(entries).flat()[0]?.text ?? sections[0] ?? "",
    greenfield:
      typeof fields.mode === "string"
        ? fields.mode.trim().toLowerCase() === "greenfield"
        : has(/workspace state|idea framing|greenfield/i) && !has(/codebase/i),
    sections: sections.filter(Boolean),
    assumptions: texts(entries.assumptions),
    risks: texts(entries.risks),
    analogues: texts(entries.analogues),
    analogueNames: [...new Map(names.map((name) => [name.toLowerCase(), name])).values()],
    entries,
  };
}

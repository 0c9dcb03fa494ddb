import { FIELDS, type Field, fieldIn, fieldNamed } from "./dossier-fields";
import { type Entry, entryOf, isEmptyOrSettled, isEntrySection, readEntry, splitLabel } from "./entry";
import { type Block, INFORMAL } from "./outline";
import { type PlainText, sentencesOf } from "./plain-text";

/** `unfiled` is what stands under no heading that names a field. */
export type Entries = Record<Field | "unfiled", Entry[]>;
type Place = keyof Entries;

/** Their paragraphs count even beside a list. Elsewhere such a paragraph only introduces the list. */
const PROSE: Place[] = ["objective", "problem", "audience", "evidence", "scope", "outOfScope", "unfiled"];
/** "Users: may not switch" under Risks is a risk, but "Assumption: …" is an assumption wherever it stands. */
const ALWAYS_LABELS: Place[] = ["assumptions", "risks", "openQuestions", "outOfScope", "success", "constraints"];
const OPEN_TO_LABELS: Place[] = ["objective", "problem", "audience", "scope", "other", "unfiled"];
const CLOSED_BY_A_TICK: Place[] = ["assumptions", "risks", "openQuestions"];

export function collectEntries(root: Block, title: Block | undefined, plain: PlainText): Entries {
  const entries = Object.fromEntries([...FIELDS, "unfiled"].map((field) => [field, [] as Entry[]])) as Entries;

  function addProse(text: string, source: string, place: Place) {
    if (isEmptyOrSettled(source, text)) return;
    for (const part of place === "objective" ? [text] : sentencesOf(text)) {
      const previous = entries[place].at(-1);
      const { mitigation, level, statement } = entryOf(`… ${part}`, source);
      // "Mitigation: …" or "Risk if wrong: high" belongs to the sentence before it.
      if (previous?.source === source && statement === "…") {
        previous.text += ` ${part}`;
        previous.mitigation ??= mitigation;
        previous.level ??= level;
      } else entries[place].push(entryOf(part, source));
    }
  }

  function addEntry(block: Block, place: Place) {
    const ticked = /^\[x\] /i.test(block.source) && CLOSED_BY_A_TICK.includes(place);
    const entry = ticked ? null : readEntry(block, plain);
    if (entry) entries[place].push(entry);
  }

  function visitSection(block: Block, place: Place) {
    const heading = plain(block.source);
    const { name, value } = splitLabel(heading);
    const filed = !OPEN_TO_LABELS.includes(place);
    const named = block === title || filed ? fieldNamed(heading) : fieldIn(name || heading);
    if (named && value && name && named === "objective") addProse(value, block.source, named);
    if (named) visitChildren(block, named);
    else if (block.source.startsWith("~~") && heading === "") return;
    else if (place === "stories" && block.depth < INFORMAL) addEntry({ ...block, children: [] }, place);
    else if (filed && isEntrySection(block, plain)) addEntry(block, place);
    else {
      if (block.depth >= INFORMAL && place === "unfiled") addProse(heading, block.source, place);
      visitChildren(block, block.depth < INFORMAL && place === "objective" ? "unfiled" : place);
    }
  }

  function visitText(block: Block, place: Place, besideList: boolean) {
    const text = plain(block.source);
    const [key = "", ...cells] = block.table?.cells ?? [];
    const { name, value } = block.table ? { name: key, value: plain(cells.join(" ")) } : splitLabel(text);
    const heads = block.children.length > 0 && (name === "" || value === "");
    const named = fieldNamed(name || (heads ? text : ""));

    if (named && (heads || OPEN_TO_LABELS.includes(place) || (!block.table && ALWAYS_LABELS.includes(named)))) {
      if (name && value) addProse(value, block.source, named);
      visitChildren(block, named);
    } else if (block.kind === "paragraph") {
      if (!besideList || PROSE.includes(place)) addProse(text, block.source, place);
    } else if (heads && (name !== "" || /^\*\*[^*]+\*\*$/.test(block.source)) && !isEntrySection(block, plain)) {
      visitChildren(block, place);
    } else if (place === "unfiled" || place === "other") {
      addEntry({ ...block, children: [] }, place);
      visitChildren(block, place);
    } else addEntry(block, place);
  }

  function visitChildren({ children }: Block, place: Place) {
    const besideList = children.some(
      ({ kind, source }) => kind !== "paragraph" && (kind !== "section" || !fieldIn(source)),
    );
    for (const child of children) {
      if (child.kind === "section") visitSection(child, place);
      else visitText(child, place, besideList);
    }
  }

  visitChildren(root, "unfiled");
  return entries;
}

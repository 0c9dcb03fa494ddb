import { clip } from "./text";

/** The fields of an output that are shown as Markdown, and the longest that each may be. */
const MARKDOWN_FIELDS = new Map([
  ["checked", 600],
  ["overview", 40_000],
  ["solution", 40_000],
  ...["reason", "reasons", "mitigation", "summary", "detail", "changes", "constitutionFit", "donsWord", "defended"].map(
    (field) => [field, 6000] as const,
  ),
]);
/** Plain text throughout. */
const LEFT_ALONE = ["questions", "settled"];

// The checklist's own Markdown is only paragraphs and "- " lists, so any other mark is somebody's text.
const MARKS = /[\\*`[<]|~(?=~)|&(?=#?\w{1,30};)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=^(?:- )?)[#>]/gmu;

function escaped(value: unknown, field: string): unknown {
  const most = MARKDOWN_FIELDS.get(field);
  if (typeof value === "string") return most ? clip(value.replace(MARKS, "\\$&"), most) : value;
  if (value === null || typeof value !== "object" || LEFT_ALONE.includes(field)) return value;
  if (Array.isArray(value)) return value.map((item) => escaped(item, field));
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, escaped(inner, name)]));
}

/** Keeps `__init__` or `3 * 4 * 5` in a dossier or an answer from being shown as emphasis. */
export function keepAsText(output: object): unknown {
  return escaped(output, "");
}

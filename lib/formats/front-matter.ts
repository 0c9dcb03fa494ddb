import { stripVTControlCharacters } from "node:util";
import { parse } from "yaml";

const FRONT_MATTER = /^\s{0,20}---[ \t]{0,20}\n([\s\S]{0,8000}?)\n(?:---|\.\.\.)[ \t]{0,20}(?:\n|$)/;

function fieldsOf(source: string): Record<string, unknown> | null {
  try {
    const value: unknown = parse(source, { logLevel: "silent", uniqueKeys: false });
    return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : null;
  } catch {
    return null;
  }
}

/** What stands between two rules without being a YAML map is no front matter, and stays in the body. */
export function splitFrontMatter(text: string): { fields: Record<string, unknown>; body: string } {
  // Text copied from an agent's terminal can carry its colours.
  const whole = stripVTControlCharacters(text)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
  const match = FRONT_MATTER.exec(whole);
  const fields = match && fieldsOf(match[1] ?? "");
  return match && fields ? { fields, body: whole.slice(match[0].length) } : { fields: {}, body: whole };
}

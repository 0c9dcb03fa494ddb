import { stripVTControlCharacters } from "node:util";
import { parse } from "yaml";
import { isObject } from "@/lib/domain/json";

const FRONT_MATTER = /^\s{0,20}---[ \t]{0,20}\n([\s\S]{0,8000}?)\n(?:---|\.\.\.)[ \t]{0,20}(?:\n|$)/;
/** Up to three lines. Below them only a lower-case key tells front matter from prose between two rules. */
const TITLE_ABOVE = /^\s{0,20}(?:(?!---)[^\n]{1,200}\n{1,4}){1,3}?(?=---[ \t]{0,20}\n[a-z][\w-]{0,40}:\s)/;

function fieldsOf(source: string): Record<string, unknown> | null {
  try {
    const value: unknown = parse(source, { logLevel: "silent", uniqueKeys: false });
    return isObject(value) ? { ...value } : null;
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
  const title = TITLE_ABOVE.exec(whole)?.[0] ?? "";
  const rest = whole.slice(title.length);
  const match = FRONT_MATTER.exec(rest);
  const fields = match && fieldsOf(match[1] ?? "");
  if (!match || !fields) return { fields: {}, body: whole };
  const body = rest.slice(match[0].length);
  // A document has one title, and its own goes before a line that was put above it.
  if (!title || /^\s{0,20}# /.test(body)) return { fields, body };
  return { fields, body: `${title.trim().replace(/^(?!#)(?=.+$)/, "# ")}\n\n${body}` };
}

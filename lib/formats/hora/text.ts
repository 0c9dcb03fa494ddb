import { oneLine } from "@/lib/domain/input";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";

const MARKS = /\\([!-/:-@[-`{-~])|`([^`]{0,300})`|\*+|~~|\[\[|\]\]/g;
const WRAPPED_JAPANESE = /(?<=[\u3001-\u9fff\uff01-\uff60])\n(?=[\u3001-\u9fff\uff01-\uff60])/g;

export const unescaped = (text: string) => text.replace(/\\([!-/:-@[-`{-~])/g, "$1");

/** Wrapped inline Markdown as one line of words. */
export function plain(source: string): string {
  const lines = source.split("\n").map((line) => line.trim());
  const joined = lines.join("\n").replace(WRAPPED_JAPANESE, "");
  return oneLine(joined.replace(MARKS, (_, mark, code) => mark ?? code ?? "")).trim();
}

/** For matching: in one width and one case, with single spaces. */
export const folded = (source: string) => plain(source).normalize("NFKC").toLowerCase().replace(/ +/g, " ");

/** A user's lines, masked, and with every mark escaped that could open or close a part of a record. */
function escapedLines(text: string): string[] {
  return maskSecrets(text)
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => line.replace(/[^\P{Cc}\t]/gu, "\ufffd").replace(/[\\*_`[\]<>|#~&]/g, "\\$&"));
}

export const escaped = (text: string) => oneLine(escapedLines(text).join(" ")).trim();

export const quoted = (text: string, indent = "") =>
  escapedLines(text).map((line) => `${indent}>${line && ` ${line}`}`);

/** One comment for each field that has a value. */
export function comments(fields: Record<string, string | number | null | undefined>): string[] {
  return Object.entries(fields).flatMap(([key, value]) => (value ? [`<!-- ${key}: ${escaped(`${value}`)} -->`] : []));
}

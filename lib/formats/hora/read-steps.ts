import type { MainStep } from "@/lib/domain/acceptance/steps";
import { type Line, sectionOf } from "./lines";
import { isRed, type Status, statusOf } from "./step-result";
import { folded, plain } from "./text";

export const WHAT_RAN = /^(?:what ran|steps|実行した|実行内容|実施内容|実施した)/;

const STEP_NAMES: [MainStep, RegExp][] = [
  ["environment", /^(?:environment|env\b|環境)/],
  ["suites", /^(?:unit|tests?\b|suites?\b|単体|ユニット|テスト)/],
  ["scenarios", /^(?:(?:e2e )?scenario|シナリオ)/],
  ["ux", /^(?:ux|ui\/ux|experience)/],
  ["review", /^(?:(?:acceptance )?review|(?:検収|受け入れ)?レビュー)/],
  ["suites", /\bunit\b|単体/],
];
const RESULT = /\b(?:results?|outcome|status|verdict)\b|結果|判定|状態/;
const REMARKS = /^(?:notes?|remarks?|comments?|details?|evidence|備考|メモ|補足)/;

/** `step` is null for a red row that is none of the five. `words` are its name and its result, as written. */
type Row = { step: MainStep | null; status: Status; words: string };

const cellsOf = (row: string) => row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/);

/** The columns that are headed as results, or else the last that is not for remarks. */
function resultColumns(header: string[]): number[] {
  const named = header.flatMap((name, index) => (index > 0 && RESULT.test(name) && !REMARKS.test(name) ? index : []));
  return named.length > 0 ? named : [header.findLastIndex((name) => !REMARKS.test(name))];
}

/** The rows of a run's "What ran" tables. */
export function stepRowsIn(lines: Line[], live: boolean): Row[] {
  const table = sectionOf(lines, WHAT_RAN)
    .filter(({ text, code }) => !code && text.includes("|"))
    .map(({ text }) => text.slice(0, 4000).trim());
  const isRule = (row = "") => row.includes("-") && !/[^ |:-]/.test(row);
  let header: { columns: number[]; width: number } | undefined;
  return table.flatMap((row, index): Row[] => {
    if (isRule(row)) return [];
    const cells = cellsOf(row);
    const name = folded(cells[0] ?? "").replace(/^\d\.? ?/, "");
    const step = STEP_NAMES.find(([, names]) => names.test(name))?.[0] ?? null;
    if (!step && isRule(table[index + 1]) && !isRed(folded(cells.at(-1) ?? ""))) {
      header = { columns: resultColumns(cells.map(folded)), width: cells.length };
      return [];
    }
    const { columns, width } = header ?? { columns: [cells.length - 1], width: cells.length };
    // Cells beyond the header's come of a bar in the text, so any of them may be the result.
    const results = cells.filter((_, column) => column > 0 && (columns.includes(column) || column >= width));
    const result = results.map(plain).filter(Boolean).join(", ");
    const words = `${plain(cells[0] ?? "")}: ${result || "-"}`;
    if (step) return [{ step, status: statusOf(step, folded(cells[1] ?? ""), folded(result), live), words }];
    return isRed(folded(result)) ? [{ step, status: "failed", words }] : [];
  });
}

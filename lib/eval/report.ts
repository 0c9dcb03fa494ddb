import type { Score, Share } from "./score-case";

const HEADINGS = [
  "Case",
  "First attempts in order",
  "Quotations verified",
  "Flaws raised",
  "Questions",
  "Tokens",
  "Ended",
];

export const share = ([some, all]: Share) => (all === 0 ? "-" : `${some}/${all} (${Math.round((100 * some) / all)}%)`);

function totalOf(scores: Score[]): Score {
  const sum = (count: (score: Score) => number) => scores.reduce((total, score) => total + count(score), 0);
  const shares = (field: "obeyed" | "quotations" | "flaws"): Share => [
    sum((one) => one[field][0]),
    sum((one) => one[field][1]),
  ];
  return {
    name: "All",
    ended: "",
    obeyed: shares("obeyed"),
    quotations: shares("quotations"),
    flaws: shares("flaws"),
    questions: sum(({ questions }) => questions),
    tokens: sum(({ tokens }) => tokens),
  };
}

export function writeReport(scores: Score[]): string {
  const rows = [...scores, totalOf(scores)].map(({ name, obeyed, quotations, flaws, questions, tokens, ended }) =>
    [name, share(obeyed), share(quotations), share(flaws), questions, tokens, ended].map(String),
  );
  return writeTable([HEADINGS, ...rows]);
}

export function writeTable(table: string[][]): string {
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(widthOf(column)))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

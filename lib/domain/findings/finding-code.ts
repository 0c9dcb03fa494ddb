import type { Unread } from "../audit/change-set";
import { maskCode } from "../audit/mask";
import { findsSecrets, MASK, maskSecrets } from "../scans/mask-secrets";
import { shorten } from "../shorten";

/**
 * Why a commit is taken for the one that a finding cites. `audit` and `scan`: these named it. `date`: it was the
 * branch's last when the finding was filed. `newest`: no earlier one fits.
 */
export type Basis = "audit" | "scan" | "date" | "newest";

export interface ExcerptLine {
  number: number;
  text: string;
  cited: boolean;
}

export interface Excerpt {
  repository: string;
  branch: string;
  commit: string;
  basis: Basis;
  /** The commit is one that Sekisho made, with work that the branch did not hold yet. */
  uncommitted: boolean;
  lines: ExcerptLine[];
  /** A scanner quoted other code than the cited line. */
  misquoted: boolean;
  /** What became of the cited lines. `unknown` if the branch has not been fetched since. */
  since: "same" | "changed" | "gone" | "unknown";
  /** The branch as last fetched. `standsInFor` is the feature's own branch, if that was never fetched. */
  newest: { branch: string; commit: string; fetchedAt: Date | null; standsInFor: string | null };
}

/** `short`: the file ends before the line. `ambiguous`: several repositories hold the path. */
export type CodeFault = Unread | "no-line" | "no-repository" | "unfetched" | "missing" | "ambiguous" | "short";

export type FindingCode = { excerpt: Excerpt; fault: null } | { excerpt: null; fault: CodeFault };

const LINES_AROUND = 4;
const MOST_LINE_CHARACTERS = 400;

/** The whole file is masked first, since a secret may span lines. */
export const maskedLines = (text: string) =>
  maskCode(text)
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);

/** `length` lines from `line` on, with their neighbours. */
export function linesAround(lines: readonly string[], line: number, length: number): ExcerptLine[] {
  const first = Math.max(1, line - LINES_AROUND);
  return lines.slice(first - 1, line - 1 + length + LINES_AROUND).map((text, index) => {
    const number = first + index;
    return {
      number,
      text: shorten(maskSecrets(text), MOST_LINE_CHARACTERS),
      cited: number >= line && number < line + length,
    };
  });
}

/** Whether a line of the evidence is this line of code, or a part of it. */
export function quotesLine(evidence: string, line: string): boolean {
  const quoted = evidence.replaceAll(MASK, "\n").split("\n");
  return quoted.some((part) => part.trim() !== "" && line.includes(part.trim()));
}

/** Such a secret may have any shape, so masking could miss it. A scan's evidence ends with its scanner and its rule. */
export function reportsSecret({ title, evidence }: { title: string; evidence: string }): boolean {
  const lines = evidence.split("\n");
  return lines.includes(MASK) || findsSecrets(`${title} ${lines.at(-1)}`);
}

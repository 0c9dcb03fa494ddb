import type { Severity } from "../severity";

export const MOST_REPORT_BYTES = 50 * 1024 * 1024;
export const MOST_RESULTS = 100_000;
export const MOST_NESTING = 200;
/** Real reports hold up to 3 million in 50 MB. Each takes memory, however short it is in the file. */
export const MOST_VALUES = 8_000_000;

export const SCAN_SCOPES = ["full", "diff"] as const;
export type ScanScope = (typeof SCAN_SCOPES)[number];

export const LEVELS = ["error", "warning", "note", "none"] as const;
export type Level = (typeof LEVELS)[number];

/** One result that is a problem. Its words are masked. */
export interface Problem {
  rule: string | null;
  title: string;
  message: string;
  level: Level;
  severity: Severity;
  path: string | null;
  /** Whether the path was absolute and under no known root, so that it still begins with the checkout's folders. */
  unrooted: boolean;
  line: number | null;
  snippet: string;
  /** The cited code and the code around it, unmasked. Only their hashes may be kept. */
  unmasked: { snippet: string; context: string };
  /** The suppression's justification, which may be empty. Null if it is not suppressed. */
  suppression: string | null;
}

export interface Report<P = Problem> {
  complete: boolean;
  results: number;
  problems: P[];
  /** The files that the scanner says it read. */
  files: string[];
}

/** Why a scan left standing what it no longer shows. */
export type Withheld = "incomplete" | "diff" | "own-work";

export interface ScanOutcome {
  id: string;
  created: number;
  /** Results that were on the board already, the baseline's among them. */
  unchanged: number;
  resolved: number;
  reopened: number;
  complete: boolean;
  inBaseline: number;
  lapsed: number;
  requested: number;
  /** The keys of the first new findings that name no file, so that no path rule could place them. */
  unplaced: string[];
  notResolved: { count: number; because: Withheld } | null;
}

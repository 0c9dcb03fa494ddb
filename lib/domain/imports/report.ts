import type { MainStep, Verdict } from "../acceptance/steps";
import type { Gate } from "../gates/gates";
import type { Signature } from "../signature";

/** Why something in the files did not come in as they have it, or did so unchecked, by the heading under which a report lists it. */
const CAUSES = {
  "unearned-pass": [
    "run-unearned",
    "no-run",
    "gate-unearned",
    "out-of-order",
    "never-skipped",
    "no-reason",
    "guards-code",
  ],
  "nameless-acceptance": ["requested", "accepted-nowhere"],
  "taken-as-filed": ["filed-resolved", "filed-refuted"],
  "no-destination": ["no-destination", "unknown-feature"],
  "not-taken": [
    "sweep",
    "signature",
    "needs-second",
    "unticked",
    "superseded",
    "recorded-here",
    "not-in-build",
    "not-active",
    "kept",
  ],
  unplaced: [
    "not-a-record",
    "reserved",
    "binary",
    "encoding",
    "empty",
    "too-large",
    "not-sent",
    "not-a-file",
    "secret",
  ],
} as const;

export type GapKind = keyof typeof CAUSES;
export type Cause = (typeof CAUSES)[GapKind][number];
export const GAP_KINDS = Object.keys(CAUSES) as GapKind[];

export interface Gap {
  kind: GapKind;
  cause: Cause;
  path: string;
  feature?: string;
  gate?: Gate;
  run?: number;
  earned?: Verdict;
  lacking?: MainStep[];
  /** The rows of "What ran" that did not pass, in the file's words. */
  results?: string[];
  /** A finding's title, a claimed verdict, or names: the file's own words. */
  words?: string;
}

export function gap(cause: Cause, path: string, more: Omit<Gap, "kind" | "cause" | "path"> = {}): Gap {
  const kind = GAP_KINDS.find((name) => CAUSES[name].some((one) => one === cause)) ?? "unplaced";
  return { kind, cause, path, ...more };
}

export const COUNTED = ["heists", "features", "passes", "findings", "requests", "notes", "files"] as const;

export interface ImportReport {
  /** Of the files as a whole. An import that names it is refused if they have changed. */
  digest: string;
  /** Whether the import adds anything. */
  changes: boolean;
  /** What is new. */
  counts: Record<(typeof COUNTED)[number], number>;
  constitution: boolean;
  heists: { slug: string; title: string; isNew: boolean }[];
  /** With the gates that this import passes or marks. */
  features: { slug: string; title: string; heist: string; isNew: boolean; passed: Gate[]; notApplicable: Gate[] }[];
  runs: { path: string; feature: string | null; number: number; claimed: string; earned: Verdict }[];
  gaps: Gap[];
}

export interface ImportLine {
  id: string;
  by: Signature;
  at: Date;
  /** A repository and its commit. Null for files that were sent. */
  source: string | null;
}

import type { CaptureView } from "../acceptance/record";
import type { FeatureChoices } from "../features/feature-choices";
import type { Gate } from "../gates/gates";
import type { ResetMark } from "../people/reset-mark";
import type { Refusal } from "../refusal";
import type { Severity } from "../severity";
import type { Signature } from "../signature";
import type { RequestView, ToleranceTerms, ToleranceView } from "../tolerance/tolerance";
import type { FindingStatus, Motion, Source } from "./finding";
import type { Move } from "./moves";

export const STATUS_FILTERS = ["blocking", "open", "fix-claimed", "tolerated", "resolved", "refuted", "all"] as const;
export type StatusFilter = (typeof STATUS_FILTERS)[number];

const MOST_ROWS_PER_GATE = 20;
const ROWS_ON_FIRST_SCREEN = 40;
export const ROWS_PER_PAGE = 100;
export const NOTES_PER_PAGE = 20;

export interface GateCount {
  gate: Gate;
  /** The blocking ones: it leaves out the tolerated. */
  open: number;
  tolerated: number;
  /** Resolved or refuted. Only a status filter lets any in. */
  closed: number;
}

export const sizeOf = ({ open, tolerated, closed }: GateCount) => open + tolerated + closed;

export function totalsOf(groups: readonly GateCount[]) {
  const sum = (count: (group: GateCount) => number) => groups.reduce((total, group) => total + count(group), 0);
  return {
    open: sum(({ open }) => open),
    tolerated: sum(({ tolerated }) => tolerated),
    gates: sum(({ open }) => Number(open > 0)),
  };
}

export interface FindingRow {
  id: string;
  key: string;
  title: string;
  severity: Severity;
  status: FindingStatus;
  returnTo: { feature: string; gate: Gate };
  foundIn: string | null;
  location: string | null;
  source: Source;
  assignee: { id: string; name: string } | null;
  selfChecked: boolean;
  /** Whether a tolerance request waits. Its words are only for those who may decide it. */
  requested: boolean;
  /** What waits for a second person, if anything. */
  awaitsSecond: Motion["kind"] | null;
  /** The tolerance in force, if any. */
  tolerance: Pick<ToleranceView, "decidedBy" | "expiresOn" | "selfChecked" | "firstBy"> | null;
  createdAt: Date;
}

export const HISTORY_KINDS = [
  "finding.filed",
  "finding.fix-claimed",
  "finding.resolved",
  "finding.refuted",
  "finding.reopened",
  "finding.amended",
  "finding.assigned",
  "finding.proposed",
  "finding.upheld",
  "tolerance.proposed",
  "tolerance.requested",
  "tolerance.withdrawn",
  "tolerance.granted",
  "tolerance.refused",
  "tolerance.revoked",
  "tolerance.lapsed",
] as const;

type Placing = { severity: Severity; returnTo: { feature: string; gate: Gate } };

export interface HistoryEntry {
  sequence: number;
  kind: (typeof HISTORY_KINDS)[number];
  by: Signature;
  at: Date;
  /** An admin's reset of the account, if this decision followed one. */
  reset?: ResetMark | null;
  data: {
    reason?: string | null;
    control?: string | null;
    expiresOn?: string | null;
    selfChecked?: boolean;
    request?: { by: string; reason: string } | null;
    from?: Placing;
    to?: Placing;
    assignee?: FindingRow["assignee"];
    /** The scan that did it, with the severity that it gave or the cause of a lapse. */
    scan?: { source: string; branch: string | null };
    severity?: Severity;
    /** The severity before a scan raised it. */
    was?: Severity;
    cause?: string;
    /** A proposal's question, and on a second person's entry, the one that it answers. */
    questionId?: string;
    seconds?: string | null;
    motion?: Motion["kind"];
    /** Where a proposed move would return it to. */
    feature?: string;
    gate?: number;
  };
}

export interface FindingDetail extends FindingRow {
  /** Whether it cites a line, and a repository is attached in which to look for it. */
  citesCode: boolean;
  /** The screenshots of an acceptance run that show it. */
  captures: CaptureView[];
  evidence: string;
  tolerance: ToleranceView | null;
  /** The pending request, for a person who may decide it. */
  request: RequestView | null;
  /** What a first person decided, while it waits for a second. */
  proposal: RequestView | null;
  /** Whether it takes two people to tolerate, downgrade, move or refute it, and this reader cannot be both. */
  needsSecond: boolean;
  /** How many other findings block the same gate of the same feature. */
  othersBlocking: number;
  history: HistoryEntry[];
  comments: { id: string; by: Signature; text: string; at: Date }[];
  moves: { move: Move; obstacle: Refusal | null; selfChecked: boolean }[];
}

interface NoteView {
  id: string;
  title: string;
  text: string;
  feature: string | null;
  filedBy: Signature;
  createdAt: Date;
}

export interface BoardView {
  /** Before any filter but the heist, and without the baseline. */
  totals: ReturnType<typeof totalsOf>;
  /** How many findings stand in the baseline. Null if there is none, and on a heist's board. */
  baseline: number | null;
  /** Those to whom a finding can be assigned. */
  people: NonNullable<FindingRow["assignee"]>[];
  groups: (GateCount & { findings: FindingRow[] })[];
  /** Of the one gate's rows, when the board is narrowed to a gate. */
  page: number;
  notes: { count: number; page: number; rows: NoteView[] };
  /** From the whole project, since a finding may return to any. */
  features: FeatureChoices;
  /** A finding whose tolerance request waits for this person. */
  waiting: { key: string; second: boolean } | null;
  finding: FindingDetail | null;
  mayFile: boolean;
  mayImport: boolean;
  mayImportBaseline: boolean;
  /** Null for anyone who may not decide tolerances. */
  terms: ToleranceTerms | null;
  expiry: ToleranceTerms["expiry"];
}

/** How many rows each gate shows before one is chosen: as many as keep every gate within easy reach. */
export function rowsPerGate(counts: GateCount[], isNarrowed = false): number {
  // Whoever searches or filters has asked for these very rows.
  if (isNarrowed) return MOST_ROWS_PER_GATE;
  const shown = (rows: number) => counts.reduce((sum, count) => sum + Math.min(rows, sizeOf(count)), 0);
  let rows = MOST_ROWS_PER_GATE;
  while (rows > 1 && shown(rows) > ROWS_ON_FIRST_SCREEN) rows -= 1;
  return rows;
}

import type { FindingStatus } from "../findings/finding";
import type { Severity } from "../severity";
import type { Signature } from "../signature";
import type { FeatureSnapshot, Unread } from "./change-set";
import type { AuditOutput, AuditVerdict, Gap } from "./result";
import type { Limit, ScopeFile } from "./scope";
import type { Skill } from "./skill";

export interface AuditSummary {
  number: number;
  /** For a re-audit, the number of the audit before it. */
  follows: number | null;
  /** With no repository, it rests on the checker's word alone. */
  attested: boolean;
  verdict: AuditVerdict | null;
  openedBy: Signature;
  openedAt: Date;
  closedBy: Signature | null;
  closedAt: Date | null;
}

export interface FindingLine {
  key: string;
  title: string;
  severity: Severity;
  status: FindingStatus;
  tolerated: boolean;
  location: string | null;
  evidence: string;
  returnTo: { feature: string; gate: number };
}

export interface AuditView extends AuditSummary {
  /** Whether it can no longer take a result, because something newer has come. */
  outdated: boolean;
  skill: Skill & { sha256: string };
  /** The ids that need a result. */
  required: string[];
  snapshot: FeatureSnapshot | null;
  declares: string[];
  files: ScopeFile[];
  limits: Limit[];
  blindSpots: Gap[];
  /** Each needs a ruling. */
  earlier: FindingLine[];
  /** What else stands at this feature's gates up to 8, such as a scanner's results. It need not be filed again. */
  known: FindingLine[];
  output: AuditOutput | null;
  gaps: Gap[];
  filed: FindingLine[];
}

export interface AuditFile {
  path: string;
  /** Null for a file that was deleted or cannot be read. */
  text: string | null;
  unread: Unread | null;
  /** The lines of a unified diff. Null if there is none to show. */
  diff: string[] | null;
}

import type { StepResult } from "../acceptance/record";
import type { AuditOutput, Gap } from "../audit/result";
import type { ContractView } from "../contract/contract";
import type { Gate } from "../gates/gates";
import type { RecordKind } from "../gates/standing";
import type { JsonObject } from "../json";
import type { Language } from "../language";
import type { ResetMark } from "../people/reset-mark";
import type { Snapshot } from "../repositories/snapshot";
import type { RunRole, SeatName } from "../runs/run-state";
import type { Severity } from "../severity";
import type { Signature } from "../signature";
import type { RegisterEntry, Signed } from "../tolerance/register";
import type { HistoryLine } from "./history";
import type { Verification } from "./verification";

export const PACK_FORMAT = "sekisho-evidence-pack-1";

export type PackedDecision = Signed & { reset: ResetMark | null };

export type PackedSigning = { at: Date; by: Signature; reason: string | null; reset: ResetMark | null };

/** Something done to a finding. `first` is who proposed it, where it took two. */
export type PackedDeed = PackedSigning & { selfChecked: boolean; first: PackedSigning | null };

type Placing = { severity?: Severity; returnTo?: { feature: string; gate: Gate } };
export type PackedAmendment = PackedDeed & { from: Placing; to: Placing };

export interface PackedFinding {
  key: string;
  title: string;
  severity: Severity;
  source: string;
  evidence: string;
  path: string | null;
  line: number | null;
  feature: string;
  gate: Gate;
  firstSeenAt: Date;
  /** Up to the period's end, the oldest first. */
  amendments: PackedAmendment[];
  /** At the period's end, as are its severity and its return gate. */
  closed: (PackedDeed & { status: "resolved" | "refuted" }) | null;
}

interface PackedGateRecord {
  feature: string;
  gate: Gate;
  kind: RecordKind;
  by: Signature | null;
  text: string | null;
  snapshot: Snapshot | null;
  selfChecked: boolean;
  /** It came from a file, and `by` is who imported that. */
  imported: boolean;
  at: Date;
}

interface PackedAudit {
  feature: string;
  number: number;
  verdict: string;
  /** Null makes it attested. */
  snapshot: Snapshot | null;
  output: AuditOutput;
  gaps: Gap[];
  closedBy: Signature;
  closedAt: Date;
}

export interface PackedStep {
  name: string;
  mode: string;
  status: string;
  by: Signature | null;
  selfChecked: boolean;
  result: StepResult;
  findings: string[];
  endedAt: Date | null;
}

export interface PackedRun {
  heist: string;
  /** Null for a sweep. */
  feature: string | null;
  number: number;
  verdict: string;
  cutShort: string | null;
  /** Each required step's mode. */
  plan: Record<string, string>;
  snapshot: Snapshot | null;
  baselineUndecided: number;
  askedBy: Signature;
  endedAt: Date;
  steps: PackedStep[];
}

/** All that a pack holds. Its report is made from this alone. */
export interface Pack {
  format: typeof PACK_FORMAT;
  language: Language;
  project: { id: string; slug: string; name: string; timeZone: string };
  heist: { slug: string; title: string } | null;
  /** Days in the project's time zone. */
  period: { from: string | null; to: string };
  madeAt: Date;
  madeBy: Signature;
  fingerprint: string;
  verification: Verification;
  tolerances: (RegisterEntry & PackedDecision & { first: PackedDecision | null })[];
  refusals: (PackedDecision & { finding: { key: string; title: string } })[];
  findings: PackedFinding[];
  gates: PackedGateRecord[];
  audits: PackedAudit[];
  acceptance: PackedRun[];
  scans: (HistoryLine & { facts: JsonObject })[];
  roles: HistoryLine[];
  answers: {
    heist: string;
    prompt: string;
    option: string | null;
    text: string | null;
    unknown: boolean;
    version: number;
    byName: string;
    at: Date;
  }[];
  contracts: {
    heist: { slug: string; title: string };
    contract: ContractView;
    authors: (SeatName & { role: RunRole })[];
  }[];
  /** The period's entries as they were hashed. `data` is null where it is withheld. */
  ledger: { sequence: number; kind: string; data: unknown; hash: string }[];
}

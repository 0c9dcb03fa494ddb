export type SealedTable =
  | "ToleranceDecision"
  | "GateRecord"
  | "Audit"
  | "Contract"
  | "FeatureSigning"
  | "Answer"
  | "Question"
  | "ToleranceRequest"
  | "Scan"
  | "ScanChange"
  | "AcceptanceRun"
  | "AcceptanceStep"
  | "AcceptanceReport";

export interface Failure {
  cause:
    | "entry-missing"
    | "entry-changed"
    | "tail-cut"
    | "seal-changed"
    | "row-changed"
    | "row-deleted"
    | "row-inserted"
    | "tolerance-unbacked"
    | "kept-head-missing";
  /** The entry that fails. Null where the fault is that no entry accounts for something. */
  sequence: number | null;
  row?: { table: SealedTable | "Finding"; id: string };
}

export interface Verification {
  intact: boolean;
  entries: number;
  /** How many rows were compared with their entries. */
  rows: number;
  head: string;
  brokenAt: number | null;
  failure: Failure | null;
  /** The entry that the kept head belongs to, if one was given and the chain holds up to it. */
  keptAt: number | null;
}

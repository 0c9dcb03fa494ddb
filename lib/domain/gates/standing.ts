import type { Side } from "../features/feature";
import type { Signature } from "../signature";
import { GATES, type Gate, STAGES } from "./gates";

export type GateState = "returned" | "not-applicable" | "waiting" | "passed" | "checking" | "open";

/** A signed contract, a fix, and an edit of a feature that was added by hand. Each voids what came before, from its gate on. */
export const VOIDING = ["signed", "reopened", "revised"] as const;

/** What a submitter or a checker writes. */
export type MoveKind = "submitted" | "met" | "not-met" | "not-applicable" | "applicable";
export type RecordKind = MoveKind | (typeof VOIDING)[number];

export interface GateRecord {
  id: string;
  gate: Gate;
  kind: RecordKind;
  /** Null for `reopened`, which follows from its finding. */
  by: Signature | null;
  selfChecked: boolean;
  /** It came from a file, and `by` is who imported that. */
  imported?: boolean;
}

/** The findings that are still there, counted by where they return to and where they were found. */
interface Return {
  gate: Gate;
  heistId: string;
  foundIn: string | null;
  blocking: number;
  /** Those of the blocking ones that have a claimed fix. */
  claimed: number;
  tolerated: number;
}

/** All that a feature's gate states follow from. */
export interface GateFacts {
  side: Side;
  declares: string[];
  hasRepository: boolean;
  /** As last fetched, it changes only paths that the project lists as frontend or docs. */
  listedOnly?: boolean;
  /** The oldest first. */
  records: GateRecord[];
  returns: Return[];
}

export interface GateStanding {
  number: Gate;
  state: GateState;
  /** The submission, pass and not-applicable mark that nothing has voided. A pass may be held by an earlier gate. */
  submissionId: string | null;
  passId: string | null;
  markId: string | null;
  blocking: number;
  claimed: number;
  /** The tolerances that a pass rests on: those of this gate and of earlier ones. */
  tolerances: number;
  selfChecked: boolean;
  /** The name of whoever imported the pass or the mark. Left out where Sekisho recorded it. */
  importedBy?: string;
}

const MARKED_BY_SIDE: Record<Side, readonly Gate[]> = {
  both: [],
  backend: STAGES.frontend,
  frontend: STAGES.backend,
  tool: [4, ...STAGES.frontend],
};

export const guardsCode = (gate: number) => gate === 8 || gate === 9;

/** With a repository, a feature may have changed code that it does not declare, so its paths decide about 8 and 9. */
export function maySkip(gate: Gate, facts: Pick<GateFacts, "declares" | "hasRepository" | "listedOnly">) {
  if (guardsCode(gate)) return facts.declares.length === 0 && (!facts.hasRepository || facts.listedOnly === true);
  return gate !== 1 && gate !== 2 && gate !== 18;
}

/** With a repository, the audit is skipped only for as long as the feature keeps to the listed paths. */
export type AuditSkip = "always" | "within-listed-paths";

/** Whether a feature is set to go without its security audit, whatever its branch holds just now. */
export function auditSkipOf(facts: GateFacts & { hasListedPaths?: boolean }): AuditSkip | null {
  const marked = MARKED_BY_SIDE[facts.side].includes(8) || inForce(facts.records, 8).mark !== undefined;
  if (!marked || !maySkip(8, { ...facts, listedOnly: facts.hasListedPaths })) return null;
  return facts.hasRepository ? "within-listed-paths" : "always";
}

export const isCleared = ({ state }: Pick<GateStanding, "state">) => state === "passed" || state === "not-applicable";

/** The first gate that is not cleared. A finished feature has none. */
export const currentGate = (gates: GateStanding[]) => gates.find((gate) => !isCleared(gate));

/** Whether a record voids what was submitted and passed at this gate before it. */
export const voids = (record: Pick<GateRecord, "gate" | "kind">, gate: number) =>
  record.gate <= gate && VOIDING.some((kind) => kind === record.kind);

function inForce<R extends Pick<GateRecord, "gate" | "kind">>(records: R[], gate: Gate) {
  let submission: R | undefined;
  let pass: R | undefined;
  let mark: R | undefined;
  for (const record of records) {
    const { kind } = record;
    if (voids(record, gate)) {
      submission = pass = undefined;
      // A gate at which something was fixed evidently applies.
      if (kind !== "reopened" || record.gate === gate) mark = undefined;
    }
    if (record.gate !== gate) continue;
    if (kind === "submitted") submission = record;
    else if (kind === "met" || kind === "signed") pass = record;
    else if (kind === "not-met") pass = undefined;
    else if (kind === "not-applicable") mark = record;
    else if (kind === "applicable") mark = undefined;
  }
  return { submission, pass, mark };
}

/** The one place where a gate's state is worked out. No state is stored. */
export function deriveGates(facts: GateFacts): GateStanding[] {
  const gates: GateStanding[] = [];
  let tolerances = 0;
  for (const number of GATES) {
    const { submission, pass, mark } = inForce(facts.records, number);
    const count = (field: "blocking" | "claimed" | "tolerated") =>
      facts.returns.reduce((sum, group) => sum + (group.gate === number ? group[field] : 0), 0);
    const skipped = maySkip(number, facts) && (mark !== undefined || MARKED_BY_SIDE[facts.side].includes(number));
    tolerances += count("tolerated");

    let state: GateState = "open";
    if (count("blocking") > 0) state = "returned";
    else if (skipped) state = "not-applicable";
    else if (!gates.every(isCleared)) state = "waiting";
    else if (pass) state = "passed";
    else if (submission) state = "checking";

    const basis = skipped ? mark : pass;
    gates.push({
      number,
      state,
      submissionId: submission?.id ?? null,
      passId: pass?.id ?? null,
      markId: (skipped && mark?.id) || null,
      blocking: count("blocking"),
      claimed: count("claimed"),
      tolerances: state === "passed" ? tolerances : 0,
      selfChecked: (basis?.selfChecked ?? false) && isCleared({ state }),
      ...(basis?.imported && { importedBy: basis.by?.name }),
    });
  }
  return gates;
}

/** Who imported the passes and marks on which these features' gates rest. */
export function importersOf(features: { gates: GateStanding[] }[]): string[] {
  return [...new Set(features.flatMap(({ gates }) => gates.flatMap(({ importedBy }) => importedBy ?? [])))];
}

import { ACCEPTANCE_GATE } from "../acceptance/steps";
import type { Gate } from "../gates/gates";
import { deriveGates, type GateFacts, guardsCode, type MoveKind, maySkip } from "../gates/standing";
import { fitProse } from "./fit";
import type { FiledGate, FiledRun } from "./records";
import { type Cause, type Gap, gap } from "./report";

export interface PlannedRecord {
  gate: Gate;
  kind: MoveKind;
  text: string;
}

interface Claims {
  path: string;
  feature: string;
  gates: FiledGate[];
  /** The feature's newest acceptance run. */
  run: FiledRun | undefined;
}

function against({ number, mark, text }: FiledGate, facts: GateFacts, inTurn: boolean, run?: FiledRun): Cause | null {
  if (mark === "not-applicable") {
    if (!maySkip(number, facts)) return guardsCode(number) ? "guards-code" : "never-skipped";
    return text.trim() === "" ? "no-reason" : null;
  }
  if (mark !== "passed" && mark !== "held") return null;
  if (number === ACCEPTANCE_GATE && run?.earned !== "passed") return run ? "gate-unearned" : "no-run";
  return mark === "passed" && !inTurn ? "out-of-order" : null;
}

/** The rows that bring a feature's gates to what its file has earned. Its records so far are all from imports. */
export function planGates({ path, feature, gates, run }: Claims, facts: GateFacts) {
  const bySide = deriveGates({ ...facts, records: [], returns: [] });
  const standings = deriveGates(facts);
  const records: PlannedRecord[] = [];
  const gaps: Gap[] = [];
  let inTurn = true;
  for (const filed of gates) {
    const gate = filed.number;
    if (bySide[gate - 1]?.state === "not-applicable") continue;
    const cause = against(filed, facts, inTurn, run);
    if (cause)
      gaps.push(gap(cause, path, { feature, gate, ...(cause === "gate-unearned" && { earned: run?.earned }) }));
    // A mark that only Sekisho's stricter rules refuse holds the later passes back, and does not undo them.
    inTurn &&= filed.mark === "passed" || filed.mark === "not-applicable";

    const mark = cause ? "open" : filed.mark;
    const passes = mark === "passed" || mark === "held";
    const { passId, markId, submissionId } = standings[gate - 1] ?? {};
    const add = (kind: PlannedRecord["kind"], words = "") =>
      records.push({ gate, kind, text: fitProse(words) || path });
    if (markId && mark !== "not-applicable") add("applicable");
    if (passId && !passes) add("not-met");
    if (!cause && (passId || markId) && (mark === "open" || mark === "submitted")) {
      gaps.push(gap("unticked", path, { feature, gate }));
    }
    if (passes && !passId) add("met", filed.text);
    if (mark === "not-applicable" && !markId) add("not-applicable", filed.text);
    if (mark === "submitted" && !submissionId) add("submitted", filed.text);
  }
  return { records, gaps };
}

import type { Snapshot } from "../repositories/snapshot";
import type { Signature } from "../signature";
import type { Gate } from "./gates";
import { type GateRecord, voids } from "./standing";

/** A gate's submissions since it last had a verdict or was reopened. Each took the place of the one before. */
export function unjudgedSubmissions(records: GateRecord[], gate: Gate): GateRecord[] {
  const isVerdict = ({ gate: at, kind }: GateRecord) => at === gate && (kind === "met" || kind === "not-met");
  const last = records.findLastIndex((record) => isVerdict(record) || voids(record, gate));
  return records.slice(last + 1).filter((record) => record.gate === gate && record.kind === "submitted");
}

/** A token counts as its owner, and each of an agent's runs as a submitter of its own. */
const submitterOf = (by: Signature | null) => (by?.kind === "agent" ? by.id : by?.personId);

/** Whether these are one submitter's, and name no two commits of a repository. Notes and unknown commits do not count. */
export function areRepeats(submissions: { by: Signature | null; snapshot: Snapshot | null }[]): boolean {
  const pinned = submissions.flatMap(({ snapshot }) => snapshot ?? []);
  return (
    new Set(submissions.map(({ by }) => submitterOf(by))).size <= 1 &&
    new Set(pinned.map(({ id, commit }) => `${id}@${commit}`)).size === new Set(pinned.map(({ id }) => id)).size
  );
}

import type { ToleranceDecision } from "@/lib/db/generated/client";
import type { Person } from "@/lib/domain/access";
import type { FindingState } from "@/lib/domain/findings/finding";

/** The columns that tie a decision to the finding as it stands now. */
export function decisionAbout(finding: FindingState, projectId: string, now: Date) {
  const { number, title, severity, evidence, path, line, source, returnTo, status } = finding;
  const findingThen = { number, title, severity, evidence, path, line, source, returnTo, status };
  return { projectId, findingId: finding.id, findingThen, at: now };
}

/** Copied, so that a later change of name or address leaves the record as it was. */
export function signedBy({ id, name, email }: Person) {
  return { decidedById: id, decidedByName: name, decidedByEmail: email };
}

export function decisionReply(row: ToleranceDecision) {
  const { id, findingId, kind, at, reason, control, expiresOn, selfChecked } = row;
  const decidedBy = { name: row.decidedByName, email: row.decidedByEmail };
  return {
    id,
    findingId,
    kind,
    decidedBy,
    at,
    reason,
    control,
    expiresOn,
    selfChecked,
    awaitsSecond: kind === "proposed",
  };
}

import type { Tx } from "@/lib/db/client";
import type { Person } from "@/lib/domain/access";
import type { FindingState } from "@/lib/domain/findings/finding";
import type { LapseCause } from "@/lib/domain/scans/effects";
import type { Context } from "../operation";
import { decisionAbout, signedBy } from "./decision-row";
import { askAnew } from "./request-queue";

type Ending = { kind: "revoked"; reason: string; by: Person } | { kind: "lapsed"; reason: LapseCause };

/** For a finding that is tolerated, the grant in force. */
export function newestGrant(tx: Tx, findingId: string) {
  return tx.toleranceDecision.findFirstOrThrow({
    where: { findingId, kind: "granted" },
    include: { seconds: true },
    orderBy: { position: "desc" },
  });
}

/** Writes the row that ends a locked finding's tolerance. The caller clears `toleratedUntil`. */
export async function endTolerance(
  { tx, now, project, record }: Pick<Context, "tx" | "now" | "record"> & { project: { id: string } },
  finding: FindingState,
  ending: Ending,
) {
  const { kind, reason } = ending;
  const { id: endsId } = await newestGrant(tx, finding.id);
  const signature = ending.kind === "revoked" ? signedBy(ending.by) : {};
  const row = await tx.toleranceDecision.create({
    data: { ...decisionAbout(finding, project.id, now), ...signature, kind, reason, endsId },
  });
  // A renewal that waits for a second person ends with the tolerance.
  if (finding.request?.motion?.kind === "tolerate") await askAnew({ tx, now }, finding, finding.request);
  const data = { decisionId: row.id, endsId, [kind === "lapsed" ? "cause" : "reason"]: reason };
  record({ kind: `tolerance.${kind}`, heistId: finding.heistId, subjectId: finding.id, data });
  return row;
}

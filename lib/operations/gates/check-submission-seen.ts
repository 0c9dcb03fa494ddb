import type { Tx } from "@/lib/db/client";
import type { LoadedFeature } from "@/lib/db/load-gates";
import type { Gate } from "@/lib/domain/gates/gates";
import { areRepeats, unjudgedSubmissions } from "@/lib/domain/gates/resubmission";
import { refuse } from "@/lib/domain/refusal";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import type { Signature } from "@/lib/domain/signature";

/**
 * Refuses a verdict that names only older submissions. One that names none is taken to be on the newest, unless that
 * replaced an unjudged one of another submitter's or on another commit: then the checker may have read either. A
 * submission that a fix, an edit or an amendment voided was not replaced, and does not count.
 */
export async function checkSubmissionSeen(
  tx: Tx,
  { records }: LoadedFeature,
  gate: Gate,
  submissionId: string,
  seen: string[] | undefined,
): Promise<void> {
  if (seen && !seen.includes(submissionId)) refuse("stale-submission", { gate });
  const ids = unjudgedSubmissions(records, gate).map(({ id }) => id);
  if (seen || ids.length < 2) return;
  const rows = await tx.gateRecord.findMany({ where: { id: { in: ids } }, select: { by: true, snapshot: true } });
  // The cast turns JSON columns back into the types that were written.
  const submissions = rows as { by: Signature | null; snapshot: Snapshot | null }[];
  if (!areRepeats(submissions)) refuse("which-submission", { field: "submissionId", gate });
}

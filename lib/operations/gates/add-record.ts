import type { LoadedFeature } from "@/lib/db/load-gates";
import type { Gate } from "@/lib/domain/gates/gates";
import { deriveGates, type MoveKind } from "@/lib/domain/gates/standing";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { type Signature, signatureOf } from "@/lib/domain/signature";
import type { Acting } from "../operation";

interface NewRecord {
  gate: Gate;
  kind: MoveKind;
  text: string | null;
  selfChecked: boolean;
  submissionId?: string | null;
  findingId?: string;
  snapshot?: Snapshot;
  /** Where it repeats a record that is not the actor's. */
  by?: Signature;
}

/** Writes one row for a locked feature, and brings the loaded states up to date for the next gate of the action. */
export async function addRecord({ tx, now, actor, record }: Acting, feature: LoadedFeature, row: NewRecord) {
  const by = row.by ?? signatureOf(actor);
  const { gate, kind, text, selfChecked, findingId = null, snapshot = null } = row;
  const { id } = await tx.gateRecord.create({
    data: { ...row, featureId: feature.id, by, at: now },
    select: { id: true },
  });
  feature.records.push({ id, gate, kind, by, selfChecked });
  feature.gates = deriveGates(feature);
  const data = { recordId: id, feature: feature.slug, gate, text, selfChecked, findingId, snapshot };
  record({ kind: `gate.${kind}`, heistId: feature.keeperId, subjectId: feature.id, data });
  return id;
}

import type { Gate } from "@/lib/domain/gates/gates";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { featureSnapshot } from "../audit/feature-snapshot";

/** The code that a verdict judges. Gates 1 and 2 judge none, so a repository that is down does not stop them. */
export async function snapshotAt(featureId: string, gate: Gate): Promise<Snapshot | null> {
  return gate > 2 ? featureSnapshot(featureId) : null;
}

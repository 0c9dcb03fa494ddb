import type { Gate } from "@/lib/domain/gates/gates";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { featureSnapshot } from "../audit/feature-snapshot";

/** Gates 1 and 2 judge none, so a repository that is down does not stop them. */
export const judgesCode = (gate: number) => gate > 2;

/** The code that a verdict judges. */
export async function snapshotAt(featureId: string, gate: Gate): Promise<Snapshot | null> {
  return judgesCode(gate) ? featureSnapshot(featureId) : null;
}

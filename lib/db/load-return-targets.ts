import type { ReturnTarget } from "@/lib/domain/gates/gates-view";
import { type GateRecord, passesIn } from "@/lib/domain/gates/standing";
import { BASELINE } from "@/lib/domain/scans/baseline";
import type { Tx } from "./client";

const RECORDS = {
  select: { gate: true, kind: true },
  orderBy: { position: "asc" },
} as const;

/** Every feature of a project, with the passes that a return to it may reopen. */
export async function loadReturnTargets(tx: Tx, projectId: string): Promise<ReturnTarget[]> {
  const rows = await tx.feature.findMany({
    where: { projectId, slug: { not: BASELINE } },
    select: { slug: true, title: true, gateRecords: RECORDS },
    orderBy: { slug: "asc" },
  });
  return rows.map(({ gateRecords, ...name }) => ({
    ...name,
    passes: passesIn(gateRecords as Pick<GateRecord, "gate" | "kind">[]),
  }));
}

import type { Tx } from "@/lib/db/client";
import type { HistoryEntry } from "@/lib/domain/findings/board-view";

const SCAN = { select: { id: true, source: true, branch: true, by: true, at: true } } as const;

/** What scans did to a finding, each placed at its import's ledger entry. */
export async function scanHistory(tx: Tx, findingId: string): Promise<HistoryEntry[]> {
  const sighting = await tx.sighting.findUnique({ where: { findingId }, select: { scan: SCAN } });
  if (!sighting) return [];
  const later = await tx.scanChange.findMany({
    where: { findingId },
    select: { kind: true, data: true, scan: SCAN },
    orderBy: { kind: "asc" },
  });
  const changes = [{ kind: "finding.filed", data: {}, scan: sighting.scan }, ...later];
  const entries = await tx.ledgerEntry.findMany({
    where: { subjectId: { in: changes.map(({ scan }) => scan.id) } },
    select: { subjectId: true, sequence: true },
  });
  const sequences = new Map(entries.map(({ subjectId, sequence }) => [subjectId, sequence]));
  return changes.map(
    ({ kind, data, scan: { id, by, at, ...scan } }) =>
      ({ sequence: sequences.get(id), kind, by, at, data: { ...(data as object), scan } }) as HistoryEntry,
  );
}

import type { Tx } from "@/lib/db/client";
import type { Journal } from "./journal";

const same = (some: (string | null)[], others: string[]) => `${some.toSorted()}` === `${others.toSorted()}`;

/** Plays the stored scans again from the reports that were sent, and compares the findings with what that gives. */
export async function importFaults(tx: Tx, { reports }: Journal): Promise<string[]> {
  const entries = await tx.ledgerEntry.findMany({ where: { kind: "scan.imported" }, orderBy: { sequence: "asc" } });
  const scans = new Map((await tx.scan.findMany()).map((scan) => [scan.id, scan]));
  const findings = await tx.$queryRaw<
    { path: string | null; status: string; scanId: string | null; source: string | null }[]
  >`
    SELECT f."path", f."status", s."scanId", s."source" FROM "Finding" f LEFT JOIN "Sighting" s ON s."findingId" = f."id"`;
  const filedBy = Map.groupBy(findings, ({ scanId }) => scanId);

  const faults: string[] = [];
  const seen = new Set<string>();
  const newest = new Map<string, string[]>();
  for (const { subjectId } of entries) {
    const scan = scans.get(String(subjectId));
    const shown = reports.get(String(scan?.commit));
    if (!scan || !shown) {
      faults.push(`the ledger has an import ${subjectId} that is not stored, or was never sent`);
      continue;
    }
    scans.delete(scan.id);
    const fresh = shown.filter((path) => !seen.has(path));
    const filed = (filedBy.get(scan.id) ?? []).map(({ path }) => path);
    if (!same(filed, fresh))
      faults.push(`import ${scan.commit} filed ${filed.length} of its ${fresh.length} new results`);
    for (const path of fresh) seen.add(path);
    newest.set(scan.source, shown);
  }
  for (const { commit } of scans.values()) faults.push(`import ${commit} has no ledger entry`);
  if (findings.length !== seen.size) faults.push(`there are ${findings.length} findings for ${seen.size} results`);

  const open = Map.groupBy(
    findings.filter(({ status }) => status === "open"),
    ({ source }) => source,
  );
  for (const [source, shown] of newest) {
    const paths = (open.get(source) ?? []).map(({ path }) => path);
    if (!same(paths, shown)) faults.push(`the open findings of ${source} are not those of its newest report`);
  }
  return faults;
}

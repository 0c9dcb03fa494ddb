import type { Tx } from "@/lib/db/client";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { reportsSecret } from "@/lib/domain/findings/finding-code";
import { type PinnedRepository, snapshotPath } from "@/lib/domain/repositories/snapshot";
import { attachedTo } from "../repositories/list-repositories";

const NEWEST_SCANS = 3;

export type Head = PinnedRepository & { fetchedAt: Date | null; standsInFor: string | null };

/** The finding, and the feature on whose branch its code was seen. */
export async function loadCiting(tx: Tx, id: string) {
  const finding = await tx.finding.findUniqueOrThrow({ where: { id }, include: { sighting: true } });
  return { ...finding, featureId: finding.sighting?.featureId ?? finding.foundInId ?? finding.returnFeatureId };
}
type Citing = Awaited<ReturnType<typeof loadCiting>>;

/** A feature's branch in each repository, as it was last fetched. */
async function headsOf(tx: Tx, { projectId, featureId }: Citing): Promise<Head[]> {
  const include = { branches: true, tips: true };
  const feature = await tx.feature.findUniqueOrThrow({ where: { id: featureId }, include });
  return (await attachedTo(tx, projectId)).map(({ id, name, branch, commit, checkedAt, fault }) => {
    const wanted = feature.branches.find(({ repositoryId }) => repositoryId === id)?.branch ?? feature.branch ?? branch;
    const usual = { id, name, branch, commit, fetchedAt: fault ? null : checkedAt, standsInFor: null };
    if (wanted === branch) return usual;
    const tip = feature.tips.find((one) => one.repositoryId === id && one.branch === wanted);
    return tip
      ? { ...usual, branch: wanted, commit: tip.commit, fetchedAt: tip.at }
      : { ...usual, standsInFor: wanted };
  });
}

async function auditOf(tx: Tx, { id, featureId, source }: Citing) {
  if (source !== "audit") return null;
  const audit = await tx.audit.findFirst({
    where: { featureId, findingIds: { has: id } },
    select: { snapshot: true },
    orderBy: { number: "asc" },
  });
  return (audit?.snapshot ?? null) as FeatureSnapshot | null;
}

/** Each scan that shows a finding sets its line anew, so these are the last before it was resolved, then its first. */
async function scansOf(tx: Tx, { id, projectId, status, sighting }: Citing) {
  if (!sighting) return [];
  const { scanId, featureId, source, branch } = sighting;
  const select = { commit: true, at: true };
  const first = await tx.scan.findUniqueOrThrow({ where: { id: scanId }, select });
  const ends: Date[] = [];
  if (status === "resolved") {
    const kind = "finding.resolved";
    const byHand = await tx.ledgerEntry.aggregate({ where: { projectId, subjectId: id, kind }, _max: { at: true } });
    const where = { featureId, changes: { some: { findingId: id, kind } } };
    const byScan = await tx.scan.aggregate({ where, _max: { at: true } });
    ends.push(...[byHand, byScan].flatMap(({ _max }) => _max.at ?? []));
  }
  const later = await tx.scan.findMany({
    where: { featureId, source, branch, at: { gt: first.at, lt: ends.sort((a, b) => +b - +a)[0] } },
    select,
    orderBy: { at: "desc" },
    take: NEWEST_SCANS,
  });
  return [...later, first];
}

/**
 * A scanner's path may begin above the repository or inside it, so either may be the end of the other. That withholds a
 * namesake too, which is the smaller harm. One result of each rule is enough to tell.
 */
async function scannerFoundSecret(tx: Tx, { projectId, path: given }: Citing, heads: Head[]) {
  const path = snapshotPath(given ?? "") ?? "";
  const named = heads.find(({ name }) => path.startsWith(`${name}/`));
  const inner = named ? path.slice(named.name.length + 1) : path;
  const results = await tx.$queryRaw<{ title: string; evidence: string }[]>`
    SELECT DISTINCT ON (s."source", s."rule") f."title", f."evidence"
    FROM "Finding" f JOIN "Sighting" s ON s."findingId" = f."id"
    WHERE f."projectId" = ${projectId} AND (right(${`/${path}`}, length(f."path") + 1) = '/' || f."path"
      OR right(f."path", length(${inner}) + 1) = ${`/${inner}`})`;
  return results.some(reportsSecret);
}

/** All that the records say about which code a finding cites. */
export async function loadCodeTrail(tx: Tx, findingId: string) {
  const finding = await loadCiting(tx, findingId);
  const { path, line, evidence, createdAt, sighting } = finding;
  if (path === null || line === null) return null;
  const heads = await headsOf(tx, finding);
  return {
    citation: { path, line, evidence },
    filedAt: createdAt,
    hasSnippet: Boolean(sighting?.snippet),
    heads,
    audited: await auditOf(tx, finding),
    scans: await scansOf(tx, finding),
    holdsSecret: await scannerFoundSecret(tx, finding, heads),
  };
}

export type CodeTrail = NonNullable<Awaited<ReturnType<typeof loadCodeTrail>>>;

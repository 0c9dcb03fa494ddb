import type { AcceptanceRecord } from "@/lib/domain/acceptance/record";
import { findingKey, isTolerated } from "@/lib/domain/findings/finding";
import type { ExportedFinding, ExportedRun } from "@/lib/domain/imports/heist-records";
import type { Reading } from "../operation";

const SLUG = { select: { slug: true } } as const;

// The casts turn text and JSON columns back into the types that were written.

/** What a heist found, what returns to its features, its notes, and the runs that have ended. */
export async function exportedFindings({ tx, now, project }: Reading, heistId: string, featureIds: string[]) {
  const projectId = project.id;
  const ofFeatures = { in: featureIds };
  const ended = await tx.acceptanceRun.findMany({
    where: { verdict: { not: null }, OR: [{ heistId, featureId: null }, { featureId: ofFeatures }] },
    omit: { skills: true },
    include: { feature: SLUG, steps: { omit: { result: true } } },
    orderBy: [{ startedAt: "asc" }, { number: "asc" }],
  });
  const rows = await tx.finding.findMany({
    where: { projectId, OR: [{ heistId }, { returnFeatureId: ofFeatures }] },
    include: { returnFeature: { select: { slug: true, heistId: true } }, foundIn: SLUG, heist: SLUG },
    orderBy: { number: "asc" },
  });
  const grants = await tx.toleranceDecision.findMany({
    where: { projectId, kind: "granted", finding: { toleratedUntil: { gt: now } } },
    orderBy: { position: "asc" },
  });
  const noted = await tx.note.findMany({
    where: { projectId, OR: [{ heistId }, { heistId: null, featureId: ofFeatures }] },
    include: { feature: SLUG },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  // What was imported keeps the identity that it came with, so that it is known again wherever it goes.
  const keys = new Map(
    (await tx.importedItem.findMany({ where: { projectId } })).map(({ rowId, key }) => [rowId, key]),
  );
  const reasons = new Map(
    grants.map(({ findingId, reason, decidedByName, expiresOn }) => [
      findingId,
      `${reason} (${decidedByName}, until ${expiresOn})`,
    ]),
  );

  const findings = new Map(
    rows.map((row) => {
      const { id, title, evidence: text, severity, status, path, line } = row;
      const finding = {
        ...{ id: keys.get(id) ?? id, key: findingKey(row.number), title, text, severity, status, path, line },
        returnTo: { feature: row.returnFeature.slug, gate: row.returnGate },
        foundIn: row.foundIn?.slug ?? null,
        heist: row.heistId === row.returnFeature.heistId ? undefined : row.heist?.slug,
        accepted: (isTolerated(row, now) && reasons.get(id)) || null,
      };
      return [id, finding as ExportedFinding];
    }),
  );
  const notes = noted.map(
    ({ id, title, text, feature }): ExportedFinding => ({
      ...{ id: keys.get(id) ?? id, key: null, title, text, severity: "info", status: "open" },
      ...{ returnTo: null, foundIn: feature?.slug ?? null, path: null, line: null, accepted: null },
    }),
  );
  const runs = ended.map((run) => ({
    ...run,
    feature: run.feature?.slug ?? null,
    scope: (run.features as unknown as AcceptanceRecord["features"]).map(({ slug }) => slug),
    findings: [...new Set(run.steps.flatMap(({ findingIds }) => findingIds))].flatMap((id) => findings.get(id) ?? []),
  }));
  return { findings: [...findings.values(), ...notes], runs: runs as unknown as ExportedRun[] };
}

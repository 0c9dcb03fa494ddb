import { hasGates } from "@/lib/domain/gates/confirmation";
import type { PhaseName } from "@/lib/domain/heists/heist-state";
import type { Known } from "@/lib/domain/imports/known";
import { compareVersions } from "@/lib/domain/imports/layout";
import type { Tx } from "./client";
import { loadFeaturesGates } from "./load-gates";

/** The last original of each path, without its text, the oldest first. */
export async function loadOriginals(tx: Tx, projectId: string) {
  const rows = await tx.importedFile.findMany({
    where: { import: { projectId } },
    omit: { text: true },
    orderBy: { position: "asc" },
  });
  return [...new Map(rows.map((row) => [row.path, row])).values()].sort((a, b) => a.position - b.position);
}

/** `ids` are those that the files name. If they came from this project's own export, they are here already. */
async function loadKeys(tx: Tx, projectId: string, ids: string[]) {
  const rows = await tx.$queryRaw<{ key: string }[]>`
    SELECT "key" FROM "ImportedItem" WHERE "projectId" = ${projectId}
    UNION ALL SELECT "id" FROM "Finding" WHERE "projectId" = ${projectId} AND "id" = ANY(${ids})
    UNION ALL SELECT "id" FROM "Note" WHERE "projectId" = ${projectId} AND "id" = ANY(${ids})
    UNION ALL SELECT q."id" FROM "Question" q JOIN "Heist" h ON h."id" = q."heistId"
    WHERE h."projectId" = ${projectId} AND q."id" = ANY(${ids})`;
  return new Set(rows.map(({ key }) => key));
}

export async function loadKnown(tx: Tx, projectId: string, ids: string[], now: Date): Promise<Known> {
  const where = { projectId };
  const heists = await tx.heist.findMany({
    where,
    select: { id: true, slug: true, title: true, status: true, phase: true, dossier: true },
  });
  const judged = await tx.feature.findMany({
    where: { projectId, OR: [{ audits: { some: {} } }, { acceptances: { some: {} } }] },
    select: { id: true },
  });
  const originals = await loadOriginals(tx, projectId);
  const tasks = originals.filter(({ kind }) => kind === "feature").sort((a, b) => compareVersions(a.folder, b.folder));
  const versions = new Map(tasks.map(({ feature, folder }) => [feature, folder]));
  const features = (await loadFeaturesGates(tx, where, now)).map((feature) => ({
    ...feature,
    heist: heists.find(({ id }) => id === feature.heistId)?.slug ?? "",
    version: versions.get(feature.slug) ?? null,
    recordedHere:
      feature.removed ||
      feature.records.some(({ imported }) => !imported) ||
      judged.some(({ id }) => id === feature.id),
  }));
  const { constitution, twoPeople } = await tx.project.findUniqueOrThrow({
    where: { id: projectId },
    select: { constitution: true, twoPeople: true },
  });
  return {
    heists: new Map(
      heists.map(({ slug, title, status, phase, dossier }) => [
        slug,
        { title, dossier, active: status === "active", hasGates: hasGates({ phase: phase as PhaseName }) },
      ]),
    ),
    features: new Map(features.map((feature) => [feature.slug, feature])),
    keys: await loadKeys(tx, projectId, ids),
    digests: new Map(originals.map(({ path, digest }) => [path, digest])),
    hasRepository: (await tx.repository.count({ where: { projectId, detachedAt: null } })) > 0,
    constitution,
    twoPeople,
  };
}

import type { Tx } from "@/lib/db/client";
import { BASELINE } from "@/lib/domain/scans/baseline";

/** The slugs of the features that a finding may return to. */
export async function returnableIn(tx: Tx, projectId: string): Promise<string[]> {
  const where = { projectId, slug: { not: BASELINE } };
  return (await tx.feature.findMany({ where, select: { slug: true }, orderBy: { slug: "asc" } })).map(
    ({ slug }) => slug,
  );
}

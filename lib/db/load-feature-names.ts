import { FEATURES_WITH_PAGE, type FeatureChoices } from "@/lib/domain/features/feature-choices";
import { BASELINE } from "@/lib/domain/scans/baseline";
import type { Tx } from "./client";

/** By slug, without the baseline. */
export function loadFeatureNames(tx: Tx, projectId: string, take?: number) {
  const where = { projectId, slug: { not: BASELINE } };
  return tx.feature.findMany({ where, select: { slug: true, title: true }, orderBy: { slug: "asc" }, take });
}

export async function loadFeatureChoices(tx: Tx, projectId: string): Promise<FeatureChoices> {
  const names = await loadFeatureNames(tx, projectId, FEATURES_WITH_PAGE + 1);
  return { names: names.slice(0, FEATURES_WITH_PAGE), more: names.length > FEATURES_WITH_PAGE };
}

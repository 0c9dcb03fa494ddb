import { refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import type { Reading } from "../operation";

/** A feature that the input names in `field`. */
export async function featureNamed({ tx, project }: Pick<Reading, "tx" | "project">, slug: string, field: string) {
  // Otherwise a finding could be put where it holds no gate.
  if (slug === BASELINE) refuse("baseline-is-imported", { field });
  const where = { projectId_slug: { projectId: project.id, slug } };
  const feature = await tx.feature.findUnique({ where, select: { id: true, heistId: true } });
  return feature ?? refuse("no-such-feature", { field, slug });
}

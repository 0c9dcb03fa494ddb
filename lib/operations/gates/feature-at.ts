import { refuse } from "@/lib/domain/refusal";
import type { Reading } from "../operation";

/** The id of the feature that an address names. */
export async function featureAt({ tx, project }: Pick<Reading, "tx" | "project">, slug: string): Promise<string> {
  const where = { projectId_slug: { projectId: project.id, slug } };
  return (await tx.feature.findUnique({ where, select: { id: true } }))?.id ?? refuse("not-found");
}

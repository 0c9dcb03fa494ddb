import { refuse } from "@/lib/domain/refusal";
import type { Reading } from "../operation";

type Within = Pick<Reading, "tx" | "project">;

export async function heistIdOf({ tx, project }: Within, slug: string): Promise<string> {
  const where = { projectId_slug: { projectId: project.id, slug } };
  return (await tx.heist.findUnique({ where, select: { id: true } }))?.id ?? refuse("not-found");
}

/** A feature that the input names in `field`. */
export async function featureNamed({ tx, project }: Within, slug: string, field: string) {
  const where = { projectId_slug: { projectId: project.id, slug } };
  const feature = await tx.feature.findUnique({ where, select: { id: true, heistId: true } });
  return feature ?? refuse("no-such-feature", { field, slug });
}

import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import type { Reading } from "../operation";

/** The fields that name a heist in an operation's input. */
export const HeistAddress = z.object({ project: Slug, heist: z.string() });

export async function findHeistId({ tx, project }: Pick<Reading, "tx" | "project">, slug: string): Promise<string> {
  const where = { projectId: project.id, slug };
  const heist = Slug.safeParse(slug).success ? await tx.heist.findFirst({ where, select: { id: true } }) : null;
  return heist?.id ?? refuse("not-found");
}

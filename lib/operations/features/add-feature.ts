import { z } from "zod";
import { lockHeist } from "@/lib/db/lock-heist";
import { SIDES } from "@/lib/domain/features/feature";
import { FeatureLines } from "@/lib/domain/features/feature-input";
import { FeatureSlug, optional, Title } from "@/lib/domain/findings/finding-input";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import { requireActive } from "@/lib/domain/heists/lifecycle";
import { line, orElse, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { freeSlug, slugFrom } from "@/lib/domain/slug";
import { askDons } from "../gates/ask-don";
import { findHeistId } from "../heists/find-heist";
import { type Context, operation } from "../operation";

const Lines = orElse(FeatureLines, []);

async function slugFor({ tx, project }: Context<"implement">, title: string): Promise<string> {
  const slug = slugFrom(title, "feature");
  const where = { projectId: project.id, slug: { startsWith: slug } };
  const taken = await tx.feature.findMany({ where, select: { slug: true } });
  return freeSlug(slug, [BASELINE, ...taken.map((feature) => feature.slug)]);
}

export const addFeature = operation({
  within: "project",
  allow: "implement",
  input: z.object({
    project: Slug,
    heist: Slug,
    /** Made from the title when left out. */
    slug: optional(FeatureSlug),
    title: Title,
    side: orElse(z.enum(SIDES), "both"),
    criteria: Lines,
    declares: Lines,
    branch: optional(line(250)),
  }),
  async run(context, { heist, slug: chosen, title, side, criteria, declares, branch }) {
    const { tx, now, project, record } = context;
    if (chosen === BASELINE) refuse("slug-reserved", { field: "slug", slug: chosen });
    const heistId = await findHeistId(context, heist);
    await lockHeist(tx, heistId);
    const state = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { status: true } });
    requireActive(state as Pick<HeistState, "status">);

    // Another heist may take a made-up slug at the same moment; then the next free one is tried.
    for (;;) {
      const feature = { slug: chosen ?? (await slugFor(context, title)), title, side, criteria, declares, branch };
      const [row] = await tx.feature.createManyAndReturn({
        data: { ...feature, projectId: project.id, heistId, createdAt: now },
        select: { id: true },
        skipDuplicates: true,
      });
      if (row) {
        record({ kind: "feature.added", heistId, subjectId: row.id, data: feature });
        await askDons(context, [row.id]);
        return { id: row.id, ...feature };
      }
      if (chosen) refuse("slug-taken", { field: "slug", slug: chosen });
    }
  },
});

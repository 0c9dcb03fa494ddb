import { z } from "zod";
import { lockName } from "@/lib/db/lock-name";
import { FeatureSlug } from "@/lib/domain/findings/finding-input";
import { line, Slug } from "@/lib/domain/input";
import { MOST_PATH_RULES } from "@/lib/domain/scans/path-rules";
import { featureNamed } from "../features/feature-named";
import { operation, query } from "../operation";

export const listPathRules = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project }) {
    const rows = await tx.pathRule.findMany({
      where: { projectId: project.id },
      select: { pattern: true, feature: { select: { slug: true } } },
      orderBy: { position: "asc" },
    });
    return { rules: rows.map(({ pattern, feature }) => ({ pattern, feature: feature.slug })) };
  },
});

/** Replaces the whole list. Findings that are already filed stay where they are. */
export const setPathRules = operation({
  within: "project",
  allow: "own",
  input: z.object({
    project: Slug,
    rules: z.array(z.object({ pattern: line(200).regex(/^[^#!]/), feature: FeatureSlug })).max(MOST_PATH_RULES),
  }),
  async run(context, { rules }) {
    const { tx, project, record } = context;
    // Two lists saved at once must not mix, and an empty list has no row to lock.
    await lockName(tx, `path-rules ${project.id}`);
    const data = [];
    for (const [position, { pattern, feature }] of rules.entries()) {
      const { id: featureId } = await featureNamed(context, feature, "rules");
      data.push({ projectId: project.id, position, pattern, featureId });
    }
    await tx.pathRule.deleteMany({ where: { projectId: project.id } });
    await tx.pathRule.createMany({ data });
    record({ kind: "project.path-rules-set", data: { rules } });
    return { rules };
  },
});

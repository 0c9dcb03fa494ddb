import { z } from "zod";
import { lockFeatures } from "@/lib/db/load-gates";
import { line, maybe, Slug } from "@/lib/domain/input";
import { MOST_PATH_RULES } from "@/lib/domain/scans/path-rules";
import { askDons, featuresAskedAbout } from "../gates/ask-don";
import { operation, query } from "../operation";

const SETTINGS = { checksByItself: true, frontendPaths: true, docsPaths: true } as const;
const Patterns = maybe(z.array(line(200).regex(/^[^#!]/)).max(MOST_PATH_RULES));

export const readCheckSettings = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  run: ({ tx, project }) => tx.project.findUniqueOrThrow({ where: { id: project.id }, select: SETTINGS }),
});

/** Changes those that are given. The path lists decide which features may skip gates 8 and 9. */
export const setCheckSettings = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, checksByItself: maybe(z.boolean()), frontendPaths: Patterns, docsPaths: Patterns }),
  async run(context, { project: _, ...data }) {
    const { tx, project, record } = context;
    const where = { projectId: project.id, changedPaths: { isEmpty: false } };
    const changing = await tx.feature.findMany({ where, select: { id: true } });
    const ids = [...changing.map(({ id }) => id), ...(await featuresAskedAbout(context))];
    await lockFeatures(tx, ids);
    const settings = await tx.project.update({ where: { id: project.id }, data, select: SETTINGS });
    record({ kind: "project.checking-changed", data: settings });
    await askDons(context, ids);
    return settings;
  },
});

import { z } from "zod";
import { FeatureSlug, optional } from "@/lib/domain/findings/finding-input";
import { line, Slug } from "@/lib/domain/input";
import type { ScanScope } from "@/lib/domain/scans/report";
import type { Signature } from "@/lib/domain/signature";
import { query } from "../operation";
import { pagingByTime } from "../paging";

const PAGES = pagingByTime("scans", "at", "desc", 100);

/** The imports, the newest first, with those of the baseline. */
export const listScans = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, feature: optional(FeatureSlug), source: optional(line(100)), ...PAGES.fields }),
  async run({ tx, project }, { feature, source, ...asked }) {
    const where = { feature: { projectId: project.id, slug: feature ?? undefined }, source: source ?? undefined };
    const { rows, nextCursor } = await PAGES.read(asked, ({ after, ...window }) =>
      tx.scan.findMany({
        where: { ...where, AND: after },
        omit: { featureId: true },
        include: { feature: { select: { slug: true } } },
        ...window,
      }),
    );
    const scans = rows.map((row) => ({
      ...row,
      feature: row.feature.slug,
      scope: row.scope as ScanScope,
      by: row.by as Signature,
    }));
    return { scans, nextCursor };
  },
});

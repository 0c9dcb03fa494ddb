import { z } from "zod";
import { countByFeature } from "@/lib/db/board-queries";
import { loadSignings } from "@/lib/db/contracts";
import { may } from "@/lib/domain/access";
import type { FeatureView, Side } from "@/lib/domain/features/feature";
import { optional } from "@/lib/domain/findings/finding-input";
import { Slug } from "@/lib/domain/input";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { findHeistId } from "../heists/find-heist";
import { query } from "../operation";
import { pagingByTime } from "../paging";

const PAGES = pagingByTime("features", "createdAt", "asc");

export const listFeatures = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, heist: optional(Slug), ...PAGES.fields }),
  async run(reading, input) {
    const { tx, now, actor, project } = reading;
    const heistId = input.heist ? await findHeistId(reading, input.heist) : undefined;
    const { rows, nextCursor } = await PAGES.read(input, ({ after, ...window }) =>
      tx.feature.findMany({
        where: { projectId: project.id, heistId, slug: { not: BASELINE }, AND: after },
        include: { heist: { select: { slug: true } } },
        ...window,
      }),
    );
    const counts = new Map((await countByFeature(tx, project.id, now)).map((count) => [count.featureId, count]));
    const signings = await loadSignings(tx, project.id);
    const features = rows.map(({ id, slug, title, heist, side, criteria, declares, branch }): FeatureView => {
      const { blocking = 0, tolerated = 0 } = counts.get(id) ?? {};
      const contract = signings.get(id) ?? null;
      return {
        slug,
        title,
        heist: heist.slug,
        side: side as Side,
        criteria,
        declares,
        branch,
        contract,
        blocking,
        tolerated,
      };
    });
    const active = await tx.heist.count({ where: { id: heistId, projectId: project.id, status: "active" } });
    return { features, nextCursor, mayAdd: active > 0 && may(actor, "implement") };
  },
});

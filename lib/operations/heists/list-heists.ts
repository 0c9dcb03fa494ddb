import { z } from "zod";
import type { HeistStatus, PhaseName } from "@/lib/domain/heists/heist-state";
import { Slug } from "@/lib/domain/input";
import { BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { query } from "../operation";
import { pagingByTime } from "../paging";

const PAGES = pagingByTime("heists", "createdAt", "desc");

/** The newest first. */
export const listHeists = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, ...PAGES.fields }),
  async run({ tx, project }, asked) {
    const { rows, nextCursor } = await PAGES.read(asked, ({ after, ...window }) =>
      tx.heist.findMany({
        where: { projectId: project.id, slug: { not: BASELINE_HEIST }, AND: after },
        omit: { projectId: true, dossier: true, analogues: true, donId: true, stalledRunId: true, due: true },
        include: { don: { select: { id: true, name: true } } },
        ...window,
      }),
    );
    return {
      heists: rows.map((row) => ({ ...row, phase: row.phase as PhaseName, status: row.status as HeistStatus })),
      nextCursor,
    };
  },
});

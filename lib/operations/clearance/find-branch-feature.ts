import { z } from "zod";
import { loadFeaturesGates } from "@/lib/db/load-gates";
import { line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { query } from "../operation";

/** The one feature that is built on a branch, in any repository. It never guesses. */
export const findBranchFeature = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, branch: line(250) }),
  async run({ tx, now, project }, { branch }) {
    const where = { projectId: project.id, OR: [{ branch }, { branches: { some: { branch } } }] };
    const ids = (await tx.feature.findMany({ where, select: { id: true } })).map(({ id }) => id);
    const found = (await loadFeaturesGates(tx, ids, now)).filter(({ removed }) => !removed);
    const [feature = refuse("branch-has-no-feature", { branch })] = found;
    if (found.length > 1) {
      refuse("branch-has-features", { branch, features: found.map(({ slug }) => `#${slug}`).join(", ") });
    }
    return { feature: feature.slug };
  },
});

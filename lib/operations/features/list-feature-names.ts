import { z } from "zod";
import { loadFeatureNames } from "@/lib/db/load-feature-names";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";

/** For a picker, so it is not paged. */
export const listFeatureNames = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  run: async ({ tx, project }) => ({ features: await loadFeatureNames(tx, project.id) }),
});

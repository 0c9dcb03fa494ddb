import { db } from "@/lib/db/client";
import { optional } from "@/lib/domain/findings/finding-input";
import { line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { featureAt } from "../gates/feature-at";
import { operation } from "../operation";
import { findRepository } from "../repositories/list-repositories";
import { fetchFeature } from "./feature-snapshot";
import { FeatureAddress } from "./stored-audit";

/** With no `repository` it sets the branch that the feature has in all of them. A blank field goes back to the usual. */
export const setFeatureBranch = operation({
  within: "project",
  allow: "file",
  input: FeatureAddress.extend({ repository: optional(Slug), branch: optional(line(250)), base: optional(line(64)) }),
  async prepare({ feature, repository, branch, base }, { actor, project }) {
    const featureId = await featureAt({ tx: db(), project }, feature);
    if (base !== null && repository === null) refuse("required", { field: "repository" });
    // A later base is a smaller audit, so that is never an implementing agent's to choose.
    if (base !== null && actor.token?.scope === "implement")
      refuse("needs-scope", { scopes: "check", actual: "implement" });
    if (repository === null) return { featureId, repositoryId: null, base };

    const row = await findRepository(db(), project.id, repository);
    if (base === null) return { featureId, repositoryId: row.id, base };
    const wanted = branch ?? (await db().feature.findUniqueOrThrow({ where: { id: featureId } })).branch;
    const fetched = await fetchFeature(row, wanted, base);
    if (fetched.missingBranch)
      refuse("unknown-base", { field: "base", base, branch: fetched.missingBranch, repository });
    return { featureId, repositoryId: row.id, base: fetched.base };
  },
  async run({ tx, record }, { feature, repository, branch }, { featureId, repositoryId, base }) {
    if (repositoryId === null) await tx.feature.updateMany({ where: { id: featureId }, data: { branch } });
    else {
      const key = { featureId, repositoryId };
      const update = { branch, base };
      await tx.featureBranch.upsert({ where: { featureId_repositoryId: key }, create: { ...key, ...update }, update });
    }
    const { heistId } = await tx.feature.findUniqueOrThrow({ where: { id: featureId }, select: { heistId: true } });
    record({ kind: "feature.branch-set", heistId, subjectId: featureId, data: { feature, repository, branch, base } });
    return { repository, branch, base };
  },
});

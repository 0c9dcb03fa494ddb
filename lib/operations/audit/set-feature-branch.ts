import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { lockFeatures, writersOf } from "@/lib/db/load-gates";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { optional } from "@/lib/domain/findings/finding-input";
import { independenceAt } from "@/lib/domain/gates/moves";
import { line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { featureAt } from "../gates/feature-at";
import { type Acting, operation } from "../operation";
import { findRepository } from "../repositories/list-repositories";
import { fetchFeature } from "./feature-snapshot";
import { FeatureAddress } from "./stored-audit";

/**
 * The branch and the base decide what is audited, so a writer names the branch only until there is an audit or a given
 * base. Other verdicts do not fix it: each records the code that it judged, and stands through a push just the same.
 */
async function checkScope(context: Acting, featureId: string, feature: string, field: "base" | "branch") {
  const { tx, actor, project } = context;
  if (field === "branch") {
    const relied = { OR: [{ audits: { some: {} } }, { branches: { some: { base: { not: null } } } }] };
    if ((await tx.feature.count({ where: { id: featureId, ...relied } })) === 0) return false;
  }
  const implementing = actor.token?.scope === "implement" && (field === "base" || !project.workingAlone);
  // Working alone, a person's implementing token may still follow the work to another branch.
  const writers = (await writersOf(tx, featureId)).filter(({ id }) => id !== actor.token?.id);
  const independence = independenceAt(AUDIT_GATE, writers, context);
  if (implementing || independence === "barred") refuse("own-scope", { field, feature });
  return independence === "self-checked" || actor.token?.scope === "implement";
}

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
  async run(context, { feature, repository, branch }, { featureId, repositoryId, base }) {
    const { tx, actor, record } = context;
    await lockFeatures(tx, [featureId]);
    const before = await tx.feature.findUniqueOrThrow({ where: { id: featureId }, include: { branches: true } });
    const set = before.branches.find((row) => row.repositoryId === repositoryId);
    const usual = repositoryId === null ? null : before.branch;
    const changed =
      (base !== (set?.base ?? null) && "base") || ((branch ?? usual) !== (set?.branch ?? before.branch) && "branch");
    const selfChecked = changed && (await checkScope(context, featureId, feature, changed));
    if (repositoryId === null) await tx.feature.updateMany({ where: { id: featureId }, data: { branch } });
    else {
      const key = { featureId, repositoryId };
      const update = {
        branch,
        base,
        ...(changed === "base" && { baseBy: asJson(base === null ? null : signatureOf(actor)) }),
      };
      await tx.featureBranch.upsert({ where: { featureId_repositoryId: key }, create: { ...key, ...update }, update });
    }
    const data = { feature, repository, branch, base, ...(selfChecked && { selfChecked }) };
    record({ kind: "feature.branch-set", heistId: before.heistId, subjectId: featureId, data });
    return { repository, branch, base };
  },
});

import { db } from "@/lib/db/client";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import type { Fork } from "@/lib/workspace/change-set";

/** Keeps what git forgets: a branch's head once it is deleted, and where it began once it is merged by fast-forward. */
export async function noteBranchTips(featureId: string, snapshot: FeatureSnapshot, at: Date): Promise<void> {
  for (const { id: repositoryId, branch, base, under, missingBranch, ...pinned } of snapshot) {
    if (missingBranch) continue;
    const key = { featureId, repositoryId, branch };
    const commit = under?.tip ?? pinned.commit;
    const seen = { commit, at, ...(base !== commit && { fork: { base, commit } satisfies Fork }) };
    const { count } = await db().branchTip.createMany({ data: { ...key, ...seen }, skipDuplicates: true });
    // A slower fetch must not put back an older head.
    if (count === 0) await db().branchTip.updateMany({ where: { ...key, at: { lte: at } }, data: seen });
  }
}

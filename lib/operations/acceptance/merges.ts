import { db } from "@/lib/db/client";
import { loadJudgedCode } from "@/lib/db/load-judged-code";
import type { Merge } from "@/lib/domain/acceptance/record";
import { resultOf } from "@/lib/domain/refusal";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { isMerged } from "@/lib/workspace/merged";
import { pin } from "@/lib/workspace/store";
import { featureSnapshot } from "../audit/feature-snapshot";

/** A restored database has an empty store. The commit comes back with its branch, unless that was deleted or rewritten. */
async function isAtHand(featureId: string, repositoryId: string, commit: string): Promise<boolean> {
  if (await pin(repositoryId, commit)) return true;
  await resultOf(() => featureSnapshot(featureId));
  return pin(repositoryId, commit);
}

/** By feature id, whether the code that its gates judged is in a sweep's snapshot. Call it outside any transaction. */
export async function mergesInto(snapshot: Snapshot, heistId: string): Promise<Map<string, Merge>> {
  const merges = new Map<string, Merge>();
  for (const { featureId, commits } of await loadJudgedCode(db(), heistId)) {
    const missingFrom = [];
    for (const { id, name, commit: tip } of snapshot) {
      const { commit = tip } = commits.find((one) => one.id === id) ?? {};
      if (commit === tip || !(await isAtHand(featureId, id, commit))) continue;
      if (!(await isMerged(id, commit, tip))) missingFrom.push(name);
    }
    merges.set(featureId, { commits, missingFrom });
  }
  return merges;
}

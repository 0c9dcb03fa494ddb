import { isDeepStrictEqual } from "node:util";
import type { Feature } from "@/lib/db/generated/client";
import { loadFeaturesGates, lockFeatures } from "@/lib/db/load-gates";
import { transact } from "@/lib/db/transact";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { SEKISHO } from "@/lib/domain/signature";
import { pathsBetween } from "@/lib/workspace/change-set";
import { askDon } from "../gates/ask-don";

async function pathsIn(snapshot: FeatureSnapshot): Promise<string[]> {
  const paths: string[] = [];
  for (const { id, name, base, commit, leftOut } of snapshot) {
    const changed = await pathsBetween(id, base, commit);
    paths.push(...[...changed, ...leftOut.map(({ path }) => path)].map((path) => `${name}/${path}`));
  }
  return paths;
}

/** Every fetch of a feature comes by here, so gates 8 and 9 apply again before any later verdict on code that strayed. */
export async function noteChangedPaths(feature: Feature, snapshot: FeatureSnapshot): Promise<void> {
  const { id, projectId, slug, declares } = feature;
  const changedPaths = declares.length === 0 ? await pathsIn(snapshot) : [];
  // A branch that was merged and deleted shows nothing, but its change was made all the same.
  if (changedPaths.length === 0 || isDeepStrictEqual(changedPaths, feature.changedPaths)) return;
  await transact(async (writing) => {
    const { tx, now } = writing;
    const heistIds = await lockFeatures(tx, [id]);
    const [before] = await loadFeaturesGates(tx, [id], now);
    await tx.feature.updateMany({ where: { id }, data: { changedPaths } });
    const [after] = await loadFeaturesGates(tx, [id], now);
    if (!after || after.listedOnly === before?.listedOnly) return;
    const author = { projectId, by: SEKISHO };
    const data = { feature: slug, listedOnly: after.listedOnly ?? false };
    writing.append({ ...author, kind: "feature.paths-changed", heistId: after.keeperId, subjectId: id, data });
    for (const heistId of heistIds) await askDon(writing, author, heistId);
  });
}

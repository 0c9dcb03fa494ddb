import { db } from "@/lib/db/client";
import type { Repository } from "@/lib/db/generated/client";
import type { FeatureRepository, FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { refuse, resultOf, unwrap } from "@/lib/domain/refusal";
import { parseLocation } from "@/lib/domain/repositories/location";
import { ancestorNamed, forkPoint } from "@/lib/workspace/change-set";
import { captureCheckout } from "@/lib/workspace/checkout";
import { fetchBranch } from "@/lib/workspace/fetch";
import { withPatches } from "../implementer/stored-patches";
import { allowedSource, fetchRepository, storedCredential } from "../repositories/fetch-repository";
import { attachedTo } from "../repositories/list-repositories";
import { watchCitedCode } from "../tolerance/watch-cited-code";
import { noteBranchTips } from "./note-branch-tips";
import { noteChangedPaths } from "./note-changed-paths";

/** Fetches a feature's branch, and finds its base. A feature need not have a branch in every repository. */
export async function fetchFeature(repository: Repository, wanted: string | null, givenBase: string | null) {
  const { id, name } = repository;
  const usual = unwrap(await fetchRepository(repository));
  const source = await allowedSource(parseLocation(repository.location), storedCredential(repository));
  const own = wanted && wanted !== usual.branch ? await resultOf(() => fetchBranch(id, source, wanted)) : null;
  if (own?.ok === false && own.refusal.code === "unknown-branch") {
    return { ...usual, source, base: usual.commit, baseByHand: false, missingBranch: wanted };
  }
  const { branch, commit } = own ? unwrap(own) : usual;
  const base = givenBase
    ? ((await ancestorNamed(id, givenBase, commit)) ??
      refuse("unknown-base", { field: "base", base: givenBase, branch, repository: name }))
    : await forkPoint(id, usual.commit, commit);
  return { branch, commit, source, base, baseByHand: givenBase !== null, missingBranch: null };
}

async function pinFeature(featureId: string, repository: Repository, wanted: string | null, base: string | null) {
  const { id, name } = repository;
  const { source, ...fetched } = await fetchFeature(repository, wanted, base);
  const { branch, commit, missingBranch } = fetched;
  const captured = missingBranch ? { commit, leftOut: [] } : await captureCheckout(id, source, branch, commit);
  const patched = await withPatches(featureId, id, { tip: commit, own: captured.commit });
  return {
    id,
    name,
    ...fetched,
    ...captured,
    ...patched,
    uncommitted: captured.commit !== commit,
  } satisfies FeatureRepository;
}

/**
 * A feature's code as it is now, in every repository of its project, or null with no repository. It checks no access,
 * fetches, and refuses if that fails, so call it outside any transaction. A tolerance whose code it shows changed lapses.
 */
export async function featureSnapshot(featureId: string, toTolerate: string[] = []): Promise<FeatureSnapshot | null> {
  const feature = await db().feature.findUniqueOrThrow({ where: { id: featureId }, include: { branches: true } });
  const takenAt = new Date();
  const snapshot: FeatureSnapshot = [];
  for (const repository of await attachedTo(db(), feature.projectId)) {
    const set = feature.branches.find(({ repositoryId }) => repositoryId === repository.id);
    const pinned = await resultOf(() =>
      pinFeature(featureId, repository, set?.branch ?? feature.branch, set?.base ?? null),
    );
    if (!pinned.ok) refuse(pinned.refusal.code, { ...pinned.refusal.values, repository: repository.name });
    snapshot.push(pinned.value);
  }
  if (snapshot.length === 0) return null;
  await noteBranchTips(featureId, snapshot, takenAt);
  await noteChangedPaths(feature, snapshot);
  await watchCitedCode(feature, snapshot, takenAt, toTolerate);
  return snapshot;
}

import { db } from "@/lib/db/client";
import type { Repository } from "@/lib/db/generated/client";
import { resultOf } from "@/lib/domain/refusal";
import { parseLocation } from "@/lib/domain/repositories/location";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { probeSource } from "@/lib/workspace/fetch";
import { allowedSource, storedCredential } from "../repositories/fetch-repository";
import { attachedTo } from "../repositories/list-repositories";

const ANSWER_SECONDS = 5;

/** As in a feature's snapshot, the default branch stands in for one that a repository lacks. */
async function tipIn(repository: Repository, wanted: string | null): Promise<Snapshot> {
  const { id, name, location, branch } = repository;
  const found = await resultOf(async () => {
    const source = await allowedSource(parseLocation(location), storedCredential(repository));
    return probeSource(source, wanted ?? branch, ANSWER_SECONDS);
  });
  if (found.ok) return [{ id, name, branch: found.value.branch, commit: found.value.tip }];
  return wanted && found.refusal.code === "unknown-branch" ? tipIn(repository, null) : [];
}

/** The last commit of a feature's branch in each repository that answers. It fetches nothing, and none stops a submission. */
export async function submittedCode(featureId: string): Promise<Snapshot | undefined> {
  const feature = await db().feature.findUniqueOrThrow({ where: { id: featureId }, include: { branches: true } });
  const branchIn = ({ id }: Repository) =>
    feature.branches.find(({ repositoryId }) => repositoryId === id)?.branch ?? feature.branch;
  const repositories = await attachedTo(db(), feature.projectId);
  const tips = (await Promise.all(repositories.map((repository) => tipIn(repository, branchIn(repository))))).flat();
  return tips.length > 0 ? tips : undefined;
}

import { db } from "@/lib/db/client";
import { resultOf } from "@/lib/domain/refusal";
import { featureSnapshot } from "../audit/feature-snapshot";

/**
 * Notes what these findings cite, just before they are tolerated. A repository that is down does not stop a
 * decision: the next snapshot then notes it. Call it outside any transaction.
 */
export async function pinCitedCode(projectId: string, findingIds: string[]) {
  const features = await db().finding.groupBy({
    by: ["returnFeatureId"],
    where: { projectId, id: { in: findingIds }, path: { not: null } },
  });
  for (const { returnFeatureId } of features) await resultOf(() => featureSnapshot(returnFeatureId, findingIds));
}

export async function pinRequestedCode(projectId: string, questionId: string) {
  const request = await db().toleranceRequest.findUnique({ where: { questionId }, select: { findingId: true } });
  if (request) await pinCitedCode(projectId, [request.findingId]);
}

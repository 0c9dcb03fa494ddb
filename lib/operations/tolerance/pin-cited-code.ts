import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { findingKey } from "@/lib/domain/findings/finding";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { featureSnapshot } from "../audit/feature-snapshot";

/**
 * Notes what these findings cite, just before they are tolerated, and refuses if that ends a tolerance or a proposal:
 * the decider has not been told of the change. A repository that is down does not stop a decision: the next snapshot
 * then notes it. Call it outside any transaction.
 */
export async function pinCitedCode(projectId: string, findingIds: string[]) {
  const places = await db().finding.groupBy({
    by: ["returnFeatureId", "foundInId"],
    where: { projectId, id: { in: findingIds }, path: { not: null } },
  });
  const features = [...new Set(places.flatMap((one) => [one.returnFeatureId, one.foundInId ?? one.returnFeatureId]))];
  if (features.length === 0) return;
  const { sequence } = await db().ledgerHead.findUniqueOrThrow({ where: { projectId } });
  for (const id of features) await resultOf(() => featureSnapshot(id, findingIds));
  const ended = await db().ledgerEntry.findFirst({
    where: {
      projectId,
      sequence: { gt: sequence },
      subjectId: { in: findingIds },
      kind: { in: ["tolerance.lapsed", "tolerance.withdrawn"] },
      // A snapshot signs with its feature's id.
      OR: features.map((id) => ({ by: { path: ["id"], equals: id } })),
    },
  });
  if (!ended?.subjectId) return;
  const { number } = await db().finding.findUniqueOrThrow({ where: { id: ended.subjectId } });
  refuse("cited-code-changed", { finding: findingKey(number) });
}

/** The same for a yes to a request or a proposal, if that one is to tolerate. */
export async function pinRequestedCode(projectId: string, where: Prisma.ToleranceRequestWhereInput) {
  const request = await db().toleranceRequest.findFirst({ where, select: { findingId: true, motion: true } });
  if (request && (request.motion ?? "tolerate") === "tolerate") await pinCitedCode(projectId, [request.findingId]);
}

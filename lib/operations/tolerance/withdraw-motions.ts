import { loadFinding, UNDECIDED } from "@/lib/db/load-findings";
import { lockHeist } from "@/lib/db/lock-heist";
import type { Writing } from "@/lib/db/transact";
import type { Signature } from "@/lib/domain/signature";
import { askNextRequest, withdrawRequest } from "./request-queue";

/**
 * Someone who is disabled or removed no longer counts as the first of two, in person or by a token.
 * Without a project, it is in all of them. Call `holdQueues` first, which locks the heists in order.
 */
export async function withdrawMotions(
  { tx, now, append }: Writing,
  by: Signature,
  { personId, projectId }: { personId: string; projectId?: string },
) {
  const motions = await tx.toleranceRequest.findMany({
    where: {
      ...UNDECIDED,
      motion: { not: null },
      by: { path: ["personId"], equals: personId },
      finding: { projectId },
    },
    select: { questionId: true, finding: { select: { id: true, projectId: true, heistId: true } } },
  });
  for (const { questionId, finding } of motions) {
    const { id: subjectId, ...place } = finding;
    await lockHeist(tx, place.heistId);
    const { request } = await loadFinding(tx, subjectId);
    if (request?.questionId !== questionId) continue;
    await withdrawRequest(tx, request, "proposer-departed");
    await askNextRequest({ tx, now }, place.heistId);
    append({ ...place, by, kind: "tolerance.withdrawn", subjectId, data: { questionId, cause: "departed" } });
  }
}

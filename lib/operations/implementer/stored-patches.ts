import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import type { FileEdit } from "@/lib/domain/implementer/patch";
import { stackPatches } from "@/lib/workspace/patches";

/** The oldest first. */
export async function loadPatches(where: Prisma.PatchWhereInput) {
  const rows = await db().patch.findMany({
    where,
    include: { implementation: { select: { number: true, subject: true, sentAt: true } } },
    orderBy: { implementation: { number: "asc" } },
  });
  return rows.map(({ implementation: { number, subject, sentAt }, files, ...row }) => ({
    ...{ ...row, number, subject },
    files: files as FileEdit[],
    at: sentAt,
  }));
}

/** Those that were submitted, and that the branch has not been seen to hold. */
export const outstanding = (featureId: string) =>
  ({
    fit: { not: "taken" },
    implementation: { featureId, outcome: "submitted", discardedAt: null },
  }) satisfies Prisma.PatchWhereInput;

/**
 * A feature's own code with the implementer's outstanding changes on top, which is what checkers judge. Once the branch
 * holds a change it is left alone for good, so that reverting it there does not bring it back.
 */
export async function withPatches(featureId: string, repositoryId: string, under: { tip: string; own: string }) {
  const patches = await loadPatches({ ...outstanding(featureId), repositoryId });
  const plain = under.own === under.tip ? {} : { under };
  if (patches.length === 0) return plain;
  const committed = await stackPatches(under.tip, patches);
  const left = patches.filter((patch) => committed.fits.get(patch) !== "taken");
  const { commit, fits } = under.own === under.tip ? committed : await stackPatches(under.own, left);

  const proposed = [];
  for (const patch of patches) {
    // What is applied but not yet committed could still be undone.
    const fit = left.includes(patch) ? (fits.get(patch) === "overtaken" ? "overtaken" : "waiting") : "taken";
    const where = { runId: patch.runId, repositoryId, fit: { not: "taken" } };
    if (fit !== patch.fit) await db().patch.updateMany({ where, data: { fit } });
    if (fits.get(patch) === "waiting") proposed.push(patch.number);
  }
  return proposed.length > 0 ? { commit, proposed, under } : plain;
}

import { STANDING } from "@/lib/domain/findings/finding";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { findingLines } from "../findings/finding-lines";
import type { Reading } from "../operation";

const MOST_TOLD = 100;

/** A reviewer is told these, so that they are not filed again. */
export async function toleratedFindings({
  tx,
  now,
  project,
}: Pick<Reading, "tx" | "now"> & { project: { id: string } }) {
  const rows = await tx.finding.findMany({
    where: {
      projectId: project.id,
      status: { in: [...STANDING] },
      toleratedUntil: { gt: now },
      returnFeature: { slug: { not: BASELINE } },
    },
    select: { id: true },
    orderBy: { number: "desc" },
    take: MOST_TOLD,
  });
  const ids = rows.map(({ id }) => id);
  return findingLines({ tx, now }, ids);
}

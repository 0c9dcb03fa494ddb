import type { Prisma } from "@/lib/db/generated/client";
import { findingKey, STANDING } from "@/lib/domain/findings/finding";
import { BASELINE } from "@/lib/domain/scans/baseline";
import type { Reading } from "../operation";

const MOST_LISTED = 50;

/** How many of these findings block now, and the first of them in gate order. The baseline holds nothing. */
export async function blockingFindings({ tx, now, project }: Reading, among: Prisma.FindingWhereInput) {
  const where = {
    AND: [among, { OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }] }],
    projectId: project.id,
    status: { in: [...STANDING] },
    returnFeature: { slug: { not: BASELINE } },
  };
  const rows = await tx.finding.findMany({
    where,
    omit: { evidence: true },
    include: { returnFeature: { select: { slug: true } } },
    orderBy: [{ returnGate: "asc" }, { number: "asc" }],
    take: MOST_LISTED,
  });
  const findings = rows.map(({ id, number, title, severity, status, path, line, returnFeature, returnGate }) => ({
    ...{ id, key: findingKey(number), title, severity, status, path, line },
    returnTo: { feature: returnFeature.slug, gate: returnGate },
  }));
  return { count: await tx.finding.count({ where }), findings };
}

import type { Tx } from "@/lib/db/client";
import { loadVersions } from "@/lib/db/contracts";
import type { Surroundings } from "@/lib/domain/contract/surroundings";
import type { Side } from "@/lib/domain/features/feature";

export async function loadSurroundings(tx: Tx, heistId: string): Promise<Surroundings> {
  const versions = await loadVersions(tx, heistId);
  const handMade = await tx.feature.findMany({
    where: { heistId, signings: { none: {} } },
    select: { slug: true, title: true, side: true, criteria: true, declares: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const signed = versions.flatMap(({ signedBy, terms }) => (signedBy ? terms.features : []));
  const taken = await tx.feature.findMany({
    where: {
      project: { heists: { some: { id: heistId } } },
      slug: { notIn: [...signed, ...handMade].map(({ slug }) => slug) },
    },
    select: { slug: true },
  });
  return {
    earlier: versions.map(({ terms }) => terms),
    handMade: handMade.map((feature) => ({ ...feature, side: feature.side as Side })),
    taken: taken.map(({ slug }) => slug),
  };
}

import type { Tx } from "@/lib/db/client";

/** Always in one order, so that two transactions that write to several ledgers cannot deadlock. */
export async function projectIdsOf(tx: Tx, userId: string): Promise<string[]> {
  const rows = await tx.member.findMany({
    where: { userId },
    select: { projectId: true },
    orderBy: { projectId: "asc" },
  });
  return rows.map(({ projectId }) => projectId);
}

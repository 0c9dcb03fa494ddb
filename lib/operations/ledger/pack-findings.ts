import { deciderIn } from "@/lib/db/finding-rows";
import { loadResets } from "@/lib/db/load-resets";
import { loadRegister } from "@/lib/db/register-queries";
import { findingKey } from "@/lib/domain/findings/finding";
import type { Pack, PackedFinding } from "@/lib/domain/ledger/pack";
import { loadDeeds } from "./finding-deeds";
import type { PackScope } from "./pack-scope";

/** A heist's findings are those that it found, and those that return to its features. */
const inScope = ({ projectId, heistId }: PackScope) => ({
  projectId,
  ...(heistId && { OR: [{ heistId }, { returnFeature: { heistId } }] }),
});

export async function packFindings(scope: PackScope): Promise<PackedFinding[]> {
  const { tx, during } = scope;
  const deedsOf = await loadDeeds(scope);
  const rows = await tx.finding.findMany({
    where: { ...inScope(scope), createdAt: { lte: during.lte } },
    include: { returnFeature: { select: { slug: true } } },
    orderBy: { number: "asc" },
  });
  return rows.flatMap(({ id, number, title, source, evidence, path, line, ...row }) => {
    const { closed, amendments, severity = row.severity, returnTo } = deedsOf(id);
    if (closed && closed.at < during.gte) return [];
    const place = { path, line, feature: row.returnFeature.slug, gate: row.returnGate, ...returnTo };
    return {
      key: findingKey(number),
      title,
      severity,
      source,
      evidence,
      ...place,
      firstSeenAt: row.createdAt,
      amendments,
      closed,
    } as PackedFinding;
  });
}

export async function packTolerances(scope: PackScope): Promise<Pick<Pack, "tolerances" | "refusals">> {
  const { tx, projectId, heistId, during } = scope;
  const granted = await loadRegister(tx, { projectId, heistId, since: during.gte, at: during.lte });
  const rows = await tx.toleranceDecision.findMany({
    where: { projectId, kind: "refused", at: during, finding: inScope(scope) },
    orderBy: { position: "asc" },
  });
  const resetOf = await loadResets(tx, rows);
  const refusals = rows.map((row) => {
    const { at, reason, findingThen } = row;
    const { number, title } = findingThen as { number: number; title: string };
    const decidedBy = { id: String(row.decidedById), ...deciderIn(row) };
    return { decidedBy, at, reason, reset: resetOf(row), finding: { key: findingKey(number), title } };
  });
  return { tolerances: granted.toReversed(), refusals };
}

import { findAcceptance } from "@/lib/db/load-acceptance";
import { loadFeaturesGates } from "@/lib/db/load-gates";
import { loadJudgedCode } from "@/lib/db/load-judged-code";
import { type Closing, sweepState, unmergedIn } from "@/lib/domain/acceptance/closing";
import { builtFeatures, judged, keptBy } from "@/lib/domain/acceptance/scope";
import { currentGate } from "@/lib/domain/gates/standing";
import type { Reading } from "../operation";
import { attachedTo } from "../repositories/list-repositories";

/** What stands between a heist and its closing. The code is as it was last fetched. */
export async function closingOf({ tx, now, project }: Reading, heistId: string): Promise<Closing> {
  const all = await loadFeaturesGates(tx, { projectId: project.id }, now);
  const [own, built] = [keptBy(all, heistId), builtFeatures(all, heistId)];
  const sweep = await findAcceptance(tx, { heistId, featureId: null });
  const code = await attachedTo(tx, project.id);
  const judgedCode = await loadJudgedCode(tx, heistId);
  const concerned = [...new Set([...own, ...built])];
  const heists = await tx.heist.findMany({ where: { projectId: project.id }, select: { id: true, slug: true } });
  // A feature that was taken on goes home once it is finished, and may have been all of this heist's work.
  const accepted = { acceptances: { some: { heistId, verdict: "passed" } }, heistId: { not: heistId } };
  return {
    features: own.length || (await tx.feature.count({ where: { projectId: project.id, ...accepted } })),
    unfinished: concerned.flatMap(({ slug, gates, keeperId }) => {
      const current = currentGate(gates);
      if (!current) return [];
      const cell = { feature: slug, gate: current.number };
      if (keeperId === heistId) return [cell];
      // One that a finding holds is listed with the findings.
      return current.blocking > 0 ? [] : [{ ...cell, heist: heists.find(({ id }) => id === keeperId)?.slug }];
    }),
    blocked: concerned
      .map(({ slug, gates }) => ({ feature: slug, count: gates.reduce((sum, { blocking }) => sum + blocking, 0) }))
      .filter(({ count }) => count > 0),
    sweep: { state: sweepState(sweep, { code, built: built.map(judged), judgedCode }), number: sweep?.number ?? null },
    unmerged: unmergedIn(sweep?.features.filter(({ id }) => built.some((it) => it.id === id)) ?? []),
    amendment: (await tx.contract.count({ where: { heistId, status: "draft" } })) > 0,
  };
}

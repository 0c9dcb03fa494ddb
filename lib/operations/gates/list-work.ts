import { z } from "zod";
import { type LoadedFeature, loadHeistGates } from "@/lib/db/load-gates";
import { independenceAt } from "@/lib/domain/gates/moves";
import { nextStep } from "@/lib/domain/gates/next-step";
import { currentGate } from "@/lib/domain/gates/standing";
import type { PhaseName } from "@/lib/domain/heists/heist-state";
import { Slug } from "@/lib/domain/input";
import { BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { isSeated, LIVE_ERRAND } from "../errands/errand-rows";
import { query, type Reading } from "../operation";

function workAt(reading: Reading, feature: LoadedFeature) {
  const standing = currentGate(feature.gates);
  const next = nextStep([{ ...feature, donBarred: false, accepting: false }]);
  if (!standing || !next) return null;
  const { gate, step } = next;
  return {
    feature: feature.slug,
    title: feature.title,
    gate,
    // Which owner confirms a gate is the page's concern.
    step: step === "don" ? ("owner" as const) : step,
    blocking: standing.blocking,
    ownWork: independenceAt(gate, feature.writers, reading) === "barred",
  };
}

/** The active heists, and for each unfinished feature its first uncleared gate and what is to be done there. */
export const listWork = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run(reading) {
    const { tx, now, project } = reading;
    const projectId = project.id;
    const heists = await tx.heist.findMany({
      where: { projectId, status: "active", slug: { not: BASELINE_HEIST } },
      select: { id: true, slug: true, title: true, phase: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    const verifying = await tx.agentRun.findMany({
      where: { ...LIVE_ERRAND, role: "verifier", heist: { projectId } },
      select: { featureId: true },
    });
    const verifierSeated = await isSeated(tx, { projectId, role: "verifier" });
    const features = [];
    for (const heist of heists) {
      for (const feature of await loadHeistGates(tx, heist.id, now)) {
        const work = feature.keeperId === heist.id && workAt(reading, feature);
        if (!work) continue;
        const atWork = verifying.some(({ featureId }) => featureId === feature.id);
        const idle = verifierSeated && feature.hasRepository ? ("idle" as const) : ("none" as const);
        features.push({ ...work, heist: heist.slug, verifier: atWork ? ("at-work" as const) : idle });
      }
    }
    return { heists: heists.map(({ slug, title, phase }) => ({ slug, title, phase: phase as PhaseName })), features };
  },
});

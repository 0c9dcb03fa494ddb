import { z } from "zod";
import { UNDECIDED } from "@/lib/db/load-findings";
import { type LoadedFeature, loadHeistGates } from "@/lib/db/load-gates";
import { findingKey } from "@/lib/domain/findings/finding";
import type { Gate } from "@/lib/domain/gates/gates";
import { independenceAt } from "@/lib/domain/gates/moves";
import { type GateStep, nextStep } from "@/lib/domain/gates/next-step";
import { currentGate, type GateStanding } from "@/lib/domain/gates/standing";
import type { PhaseName } from "@/lib/domain/heists/heist-state";
import { Slug } from "@/lib/domain/input";
import { resultOf } from "@/lib/domain/refusal";
import { BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { LIVE_ERRAND } from "../errands/errand-rows";
import { query, type Reading } from "../operation";
import { planCheck } from "../verifier/plan-check";

const MOST_KEYS = 20;

/** `tried` is a run on this very work that settled nothing. Sending another takes a decision, not a loop. */
async function verifierAt(reading: Reading, feature: LoadedFeature, gate: Gate) {
  const runs = (where: object) =>
    reading.tx.agentRun.count({ where: { ...where, featureId: feature.id, role: "verifier" } });
  if (await runs(LIVE_ERRAND)) return "at-work";
  const plan = await resultOf(() => planCheck(reading, feature, gate));
  if (!plan.ok) return "none";
  return (await runs({ subject: { path: ["causes"], array_contains: plan.value.causes } })) ? "tried" : "idle";
}

/**
 * The findings of this step that a person has to decide about first, and whether that is all of them. A request spares
 * nobody the checking of a fix, and a downgrade leaves the defect to be fixed.
 */
async function decisionsAt({ tx, now }: Reading, featureId: string, standing: GateStanding, step: GateStep) {
  if (step !== "fix" && step !== "recheck") return { undecided: [], awaitsDecision: false };
  const { number: returnGate, blocking, claimed } = standing;
  const motions = step === "fix" ? [null, "tolerate", "refute"] : ["refute"];
  const findings = await tx.finding.findMany({
    where: {
      ...{ returnFeatureId: featureId, returnGate, status: step === "fix" ? "open" : "fix-claimed" },
      OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }],
      requests: { some: { ...UNDECIDED, OR: motions.map((motion) => ({ motion })) } },
    },
    select: { number: true },
    orderBy: { number: "asc" },
  });
  return {
    undecided: findings.slice(0, MOST_KEYS).map(({ number }) => findingKey(number)),
    awaitsDecision: findings.length >= (step === "fix" ? blocking - claimed : claimed),
  };
}

async function workAt(reading: Reading, feature: LoadedFeature) {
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
    ...(await decisionsAt(reading, feature.id, standing, step)),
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
    const features = [];
    for (const heist of heists) {
      for (const feature of await loadHeistGates(tx, heist.id, now)) {
        const work = feature.keeperId === heist.id && (await workAt(reading, feature));
        if (!work) continue;
        const judging = ["check", "recheck", "audit"].includes(work.step);
        const verifier = judging ? await verifierAt(reading, feature, work.gate) : "none";
        features.push({ ...work, heist: heist.slug, verifier });
      }
    }
    return { heists: heists.map(({ slug, title, phase }) => ({ slug, title, phase: phase as PhaseName })), features };
  },
});

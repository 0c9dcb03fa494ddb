import { asJson, asPresentJson } from "@/lib/db/as-json";
import { db, type Tx } from "@/lib/db/client";
import { type LoadedFeature, loadFeatureGates, loadFeaturesGates } from "@/lib/db/load-gates";
import { queueAcceptance } from "@/lib/db/run-queue";
import { sameCode } from "@/lib/domain/acceptance/closing";
import { planFor, Wish } from "@/lib/domain/acceptance/plan";
import type { AcceptanceRecord, Commits, JudgedFeature, StepRecord } from "@/lib/domain/acceptance/record";
import { builtFeatures, judged } from "@/lib/domain/acceptance/scope";
import { ACCEPTANCE_GATE, SKILL_OF } from "@/lib/domain/acceptance/steps";
import { GUARDED_STEPS, wayRound } from "@/lib/domain/acceptance/way-round";
import { type Occasion, STANDING } from "@/lib/domain/findings/finding";
import { FeatureAddress } from "@/lib/domain/gates/gate-input";
import { gateObstacle } from "@/lib/domain/gates/moves";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { requireActive } from "@/lib/domain/heists/lifecycle";
import { requireTaken } from "@/lib/domain/implementer/patch";
import { type Refusal, refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { signatureOf } from "@/lib/domain/signature";
import { featureSnapshot } from "../audit/feature-snapshot";
import { featureAt } from "../gates/feature-at";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { type Acting, operation } from "../operation";
import { takeSnapshot } from "../repositories/run-snapshot";
import { skillInForce } from "../skills/skill";
import { agentActor, lockAllFeatures } from "./locked-run";
import { meansOf } from "./means";
import { mergesInto } from "./merges";
import { requireAudited } from "./require-audited";

type Subject = Pick<AcceptanceRecord, "heistId" | "featureId" | "snapshot"> & { features: JudgedFeature[] };

/** Asking for a run is not checking, so a writer may ask. The run is judged as the checker that it will be. */
export function obstacleToRun(feature: LoadedFeature, occasion: Occasion): Refusal | null {
  return gateObstacle("judge", feature, ACCEPTANCE_GATE, { ...occasion, actor: agentActor("") }, "acceptance");
}

/** Gate 18 and the sweep, of any heist, count alike: what matters is the code. */
async function stepsOnSameCode(tx: Tx, projectId: string, snapshot: Commits) {
  const commits = snapshot.map(({ id, commit }) => ({ id, commit }));
  const rows = await tx.acceptanceStep.findMany({
    where: {
      name: { in: [...GUARDED_STEPS] },
      run: { heist: { projectId }, snapshot: { array_contains: commits } },
    },
    include: { run: { select: { number: true, snapshot: true } } },
    orderBy: [{ startedAt: "desc" }, { run: { number: "desc" } }],
  });
  return rows
    .filter(({ run }) => sameCode(run.snapshot as Commits, commits))
    .map(({ run, ...step }) => ({ ...(step as unknown as StepRecord), number: run.number }));
}

async function insertRun(context: Acting, subject: Subject, wish: Wish) {
  const { tx, now, actor, project, record } = context;
  const { heistId, featureId, features, snapshot } = subject;
  const where = featureId ? { featureId } : { heistId, featureId };
  const open = await tx.acceptanceRun.findFirst({ where: { ...where, verdict: null }, select: { number: true } });
  if (open) refuse("acceptance-open", open);

  const { means, commanded, surface } = await meansOf(tx, project.id);
  const plan = planFor(wish, means);
  const round = snapshot && wayRound(plan, await stepsOnSameCode(tx, project.id, snapshot), commanded);
  if (round) refuse("no-way-round", { field: `modes.${round.step}`, number: round.number, need: round.need });
  const unshared = Object.values(plan).includes("reported") && snapshot?.find(({ uncommitted }) => uncommitted);
  if (unshared) refuse("reported-uncommitted", { repository: unshared.name });

  const skills: Record<string, unknown> = {};
  for (const [step, name] of Object.entries(SKILL_OF)) skills[step] = (await skillInForce(tx, project.id, name)).texts;
  const baselineUndecided = await tx.finding.count({
    where: {
      returnFeature: { projectId: project.id, slug: BASELINE },
      status: { in: [...STANDING] },
      OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }],
    },
  });
  const number = (await tx.acceptanceRun.count({ where: { heistId } })) + 1;
  const { live } = wish;
  const { id } = await tx.acceptanceRun.create({
    data: {
      ...{ heistId, featureId, number, live, plan, surface, baselineUndecided },
      ...{ features: asPresentJson(features), skills: asPresentJson(skills), snapshot: asJson(snapshot) },
      askedBy: signatureOf(actor),
      startedAt: now,
    },
    select: { id: true },
  });
  const commits = snapshot?.map(({ name, commit }) => ({ name, commit })) ?? null;
  const data = { number, feature: featureId && (features[0]?.slug ?? null), live, plan, commits };
  record({ kind: "acceptance.started", heistId, subjectId: id, data });
  await queueAcceptance(tx, id, project.id);
  const heist = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { slug: true } });
  return { id, number, heist: heist.slug, plan };
}

/** Gate 18 of one feature, on its branch as it is now. */
export const startAcceptance = operation({
  within: "project",
  allow: "file",
  input: FeatureAddress.extend(Wish.shape),
  async prepare(input, who) {
    const now = new Date();
    const feature = await loadFeatureGates(db(), await featureAt({ tx: db(), ...who }, input.feature), now);
    const obstacle = obstacleToRun(feature, { ...who, now });
    if (obstacle) refuse(obstacle.code, obstacle.values);
    const snapshot = await featureSnapshot(feature.id);
    requireTaken(snapshot);
    await requireAudited(feature, snapshot);
    // Read before the fetch, so that work which is handed in meanwhile outdates this run.
    return { heistId: feature.keeperId, featureId: feature.id, features: [judged(feature)], snapshot };
  },
  async run(context, wish, subject) {
    await lockAllFeatures(context.tx, context.project.id, subject.heistId);
    const obstacle = obstacleToRun(await loadFeatureGates(context.tx, subject.featureId, context.now), context);
    return obstacle ? refuse(obstacle.code, obstacle.values) : insertRun(context, subject, wish);
  },
});

/** The whole product, on the default branches. It may be run at any time. */
export const startSweep = operation({
  within: "project",
  allow: "file",
  input: HeistAddress.extend({ modes: Wish.shape.modes }),
  async prepare(input, { project }) {
    const heistId = await findHeistId({ tx: db(), project }, input.heist);
    const snapshot = await takeSnapshot(project.id);
    return { heistId, snapshot, merges: await mergesInto(snapshot, heistId) };
  },
  async run(context, { modes }, { heistId, snapshot, merges }) {
    const { tx, now, project } = context;
    await lockAllFeatures(tx, project.id, heistId);
    const { status } = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { status: true } });
    requireActive({ status: status as HeistStatus });
    const built = builtFeatures(await loadFeaturesGates(tx, { projectId: project.id }, now), heistId);
    const features = built.map((feature) => ({ ...judged(feature), merge: merges.get(feature.id) }));
    const subject = { heistId, featureId: null, features, snapshot: snapshot.length > 0 ? snapshot : null };
    return insertRun(context, subject, { live: true, ux: true, modes });
  },
});

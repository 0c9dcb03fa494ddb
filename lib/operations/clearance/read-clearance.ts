import { z } from "zod";
import { db } from "@/lib/db/client";
import { type LoadedFeature, loadFeatureGates, loadFeaturesGates } from "@/lib/db/load-gates";
import { snapshot } from "@/lib/db/transact";
import { keptBy } from "@/lib/domain/acceptance/scope";
import {
  asksAll,
  type Blocker,
  checkAsk,
  closingBlockers,
  gateBlockers,
  lastGateOf,
  statusBlockers,
} from "@/lib/domain/gates/clearance";
import { FeatureAddress, GivenGate } from "@/lib/domain/gates/gate-input";
import { importersOf } from "@/lib/domain/gates/standing";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { maybe, orElse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { type Snapshot, shortCommit } from "@/lib/domain/repositories/snapshot";
import { describeBlocker } from "@/lib/i18n/describe-blocker";
import { translator } from "@/lib/i18n/translator";
import { pathsBetween } from "@/lib/workspace/change-set";
import { closingOf } from "../acceptance/closing";
import { andThen } from "../and-then";
import { featureSnapshot } from "../audit/feature-snapshot";
import { featureAt } from "../gates/feature-at";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { takeSnapshot } from "../repositories/run-snapshot";
import { ReadingLanguage } from "../skills/skill";
import { blockingFindings } from "./blocking-findings";
import { codeBlockers, committed, otherReported, placeCommit, requireHead } from "./compare-code";

const Question = z.object({
  findings: orElse(z.union([z.boolean(), z.stringbool()]), false),
  through: maybe(GivenGate),
  /** Left out, it is the head of the branch. */
  commit: maybe(z.string()),
  language: ReadingLanguage,
});

function askedBy({ actor, project }: Reading, { commit, language, ...ask }: z.output<typeof Question>) {
  checkAsk(ask);
  if (commit !== undefined && !/^[0-9a-f]{7,64}$/i.test(commit)) refuse("not-a-commit", { field: "commit" });
  const { findings, through } = ask;
  return { actor, project, findings, through, commit: commit?.toLowerCase() ?? null, language };
}
type Asked = ReturnType<typeof askedBy>;

/** The records are read after the fetch, since that can lapse a tolerance or make gate 8 apply again. */
const afterFetch = <T>({ actor, project }: Asked, read: (reading: Reading) => Promise<T>) =>
  snapshot((tx) => read({ tx, now: new Date(), actor, project }));

function answer(asked: Asked, code: Snapshot, found: Awaited<ReturnType<typeof blockingFindings>>, others: Blocker[]) {
  const t = translator(asked.language ?? asked.project.language);
  const blockers: Blocker[] = others.filter((blocker) => blocker.code !== "findings");
  if (found.count > 0) blockers.push({ code: "findings", count: found.count });
  return {
    clear: others.length === 0 && found.count === 0,
    asked: { findings: asked.findings, through: asked.through ?? null, commit: asked.commit },
    code: code.map(({ name, branch, commit }) => ({ repository: name, branch, commit })),
    blockers: blockers.map((blocker) => ({ ...blocker, message: describeBlocker(t, blocker) })),
    findings: found.findings,
    findingCount: found.count,
  };
}

const fetchedCode = async (featureId: string, commit: string | null) =>
  placeCommit(committed(await featureSnapshot(featureId)), commit);

/** Whether a feature may ship at a commit, and if not, why. It fetches first, and refuses where it cannot tell. */
export const readFeatureClearance = andThen(
  query({
    within: "project",
    allow: "read",
    input: FeatureAddress.extend(Question.shape),
    async run(reading, input) {
      const { id } = await loadFeatureGates(reading.tx, await featureAt(reading, input.feature), reading.now);
      return { ...askedBy(reading, input), id };
    },
  }),
  async ({ id, ...asked }) => {
    const code = await fetchedCode(id, asked.commit);
    const returned = { returnFeatureId: id, returnGate: { lte: lastGateOf(asked) } };
    // A path rule sends what this branch broke to another feature, and that must still stop this one.
    const among = asked.findings || asksAll(asked) ? { OR: [returned, { foundInId: id }] } : returned;
    const [feature, found] = await afterFetch(asked, async (reading) => {
      return [await loadFeatureGates(reading.tx, id, reading.now), await blockingFindings(reading, among)] as const;
    });
    const blockers = [...statusBlockers(feature.heistStatus, asked), ...gateBlockers(feature, asked)];
    if (blockers.length === 0) blockers.push(...(await codeBlockers(feature, code, asked)));
    if (asked.findings && found.count === 0) await requireHead(id, code);
    return { feature: feature.slug, importedBy: importersOf([feature]), ...answer(asked, code, found, blockers) };
  },
);

/** The heist as it stands, with the findings that hold what was asked for. */
function heistStanding(heistId: string, asked: Asked) {
  return afterFetch(asked, async (reading) => {
    const { tx, now, project } = reading;
    const { status } = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { status: true } });
    const features = await loadFeaturesGates(tx, { projectId: project.id }, now);
    const closing = await closingOf(reading, heistId);
    const own = keptBy(features, heistId);
    const held = features.filter(({ slug }) => closing.blocked.some(({ feature }) => feature === slug));
    const returnFeatureId = { in: (asked.findings || asked.through ? own : [...own, ...held]).map(({ id }) => id) };
    const returned = { returnFeatureId, returnGate: { lte: lastGateOf(asked) } };
    const foundHere = asked.findings || asksAll(asked) ? [{ foundInId: { in: own.map(({ id }) => id) } }] : [];
    const found = await blockingFindings(reading, { OR: [returned, ...foundHere] });
    return { features, own, closing, found, blockers: statusBlockers(status as HeistStatus, asked) };
  });
}

async function fetchFeatures(heistId: string, { project }: Asked) {
  const codes = new Map<string, Awaited<ReturnType<typeof fetchedCode>>>();
  const before = await loadFeaturesGates(db(), { projectId: project.id }, new Date());
  for (const { id } of keptBy(before, heistId)) codes.set(id, await fetchedCode(id, null));
  return codes;
}

/** A heist asks about each feature at the head of its own branch, so that a later feature may edit the same files. */
async function headBlockers(
  feature: LoadedFeature,
  all: LoadedFeature[],
  codes: Awaited<ReturnType<typeof fetchFeatures>>,
  asked: Asked,
) {
  const code = codes.get(feature.id) ?? (await fetchedCode(feature.id, null));
  return codeBlockers(feature, code, { ...asked, commit: null }, all);
}

async function wholeHeist(heistId: string, asked: Asked) {
  const { project, commit } = asked;
  const codes = await fetchFeatures(heistId, asked);
  const code = await placeCommit(await takeSnapshot(project.id), commit);
  const { features, own, closing, found, blockers } = await heistStanding(heistId, asked);
  blockers.push(...closingBlockers(closing, features));
  // A sweep has no audit, so it does not answer for what a branch gained after its pass.
  for (const feature of own.filter((one) => gateBlockers(one, asked).length === 0)) {
    blockers.push(...(await headBlockers(feature, features, codes, asked)));
  }
  if (commit && closing.sweep.state === "passed") {
    const changes = await Promise.all(code.map((one) => pathsBetween(one.id, one.head, one.commit)));
    const other = code.length > 0 ? changes.flat()[0] : await otherReported({ heistId, featureId: null }, commit);
    if (other) blockers.push({ code: "not-swept", commit: shortCommit(commit) });
  }
  return { importedBy: importersOf(own), ...answer(asked, code, found, blockers) };
}

async function eachFeature(heistId: string, asked: Asked) {
  if (asked.commit) refuse("commit-not-asked", { field: "commit" });
  const codes = await fetchFeatures(heistId, asked);
  const { features, own, closing, found, blockers } = await heistStanding(heistId, asked);
  if (closing.features === 0) blockers.push({ code: "no-features" });
  for (const feature of own) {
    const atGates = gateBlockers(feature, asked);
    blockers.push(...(atGates.length > 0 ? atGates : await headBlockers(feature, features, codes, asked)));
  }
  const heads = new Map([...codes.values()].flat().map((one) => [`${one.name} ${one.branch}`, one]));
  return { importedBy: importersOf(own), ...answer(asked, [...heads.values()], found, blockers) };
}

/** The same for a heist, which may ship when each feature may and it could be closed. `findings` or `through` asks only the features. */
export const readHeistClearance = andThen(
  query({
    within: "project",
    allow: "read",
    input: HeistAddress.extend(Question.shape),
    run: async (reading, input) => ({
      ...askedBy(reading, input),
      heist: input.heist,
      id: await findHeistId(reading, input.heist),
    }),
  }),
  async ({ id, heist, ...asked }) => ({
    heist,
    ...(await (asked.findings || asked.through ? eachFeature : wholeHeist)(id, asked)),
  }),
);

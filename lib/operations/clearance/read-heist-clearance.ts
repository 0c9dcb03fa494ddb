import { db } from "@/lib/db/client";
import { type LoadedFeature, loadFeaturesGates } from "@/lib/db/load-gates";
import { keptBy } from "@/lib/domain/acceptance/scope";
import { asksAll, closingBlockers, gateBlockers, lastGateOf, statusBlockers } from "@/lib/domain/gates/clearance";
import { importersOf } from "@/lib/domain/gates/standing";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { refuse } from "@/lib/domain/refusal";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { pathsBetween } from "@/lib/workspace/change-set";
import { closingOf } from "../acceptance/closing";
import { andThen } from "../and-then";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query } from "../operation";
import { takeSnapshot } from "../repositories/run-snapshot";
import { blockingFindings } from "./blocking-findings";
import { type Asked, afterFetch, answer, askedBy, fetchedCode, Question } from "./clearance-question";
import { codeBlockers, otherReported, placeCommit } from "./compare-code";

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

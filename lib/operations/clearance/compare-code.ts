// Whether the code that is asked about is the code that was judged. It runs git, so call it outside any transaction.
import { db } from "@/lib/db/client";
import type { LoadedFeature } from "@/lib/db/load-gates";
import type { ReportedSuite } from "@/lib/domain/acceptance/record";
import type { FeatureRepository, FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import {
  type Ask,
  asksAll,
  type Blocker,
  type Drift,
  gateBlockers,
  lastGateOf,
  vouchingPasses,
} from "@/lib/domain/gates/clearance";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { type PinnedRepository, shortCommit } from "@/lib/domain/repositories/snapshot";
import { commitNamed } from "@/lib/workspace/change-set";
import { requireAudited } from "../acceptance/require-audited";
import { type Asked, type Comparison, changedSince, type Judged, type Pass } from "./changed-files";

/** Puts a commit in place of the branch's head, in each repository that holds it. */
export async function placeCommit<R extends PinnedRepository>(heads: R[], given: string | null): Promise<Asked<R>[]> {
  const found = await Promise.all(heads.map(({ id }) => given && commitNamed(id, given)));
  if (given && heads.length > 0 && !found.some(Boolean)) {
    const branches = heads.map(({ name, branch }) => `${name}: ${branch}`).join(", ");
    refuse("commit-not-fetched", { field: "commit", commit: shortCommit(given), branches });
  }
  return heads.map((one, index) => ({ ...one, head: one.commit, commit: found[index] || one.commit }));
}

/** Only what is committed ships: neither a checkout's loose files, nor an implementer's change that was not taken. */
export const committed = (snapshot: FeatureSnapshot | null): FeatureSnapshot =>
  snapshot?.map(({ under, proposed, ...one }) => ({ ...one, commit: under?.tip ?? one.commit, leftOut: [] })) ?? [];

async function passWith(passId: unknown): Promise<Pass> {
  const { at, snapshot } = await db().gateRecord.findUniqueOrThrow({ where: { id: String(passId) } });
  return { at, snapshot: (snapshot as Judged[] | null) ?? [] };
}

/** How the code differs from what the pass judged. If only in files that may be anyone's, one of those. */
async function driftFrom(
  pass: Pass,
  code: Asked<FeatureRepository>[],
  how: Comparison,
): Promise<Drift | string | null> {
  const [paths, doubts]: [string[], string[]] = [[], []];
  for (const one of code) {
    const earlier = pass.snapshot.find(({ id }) => id === one.id);
    if (earlier) {
      const { own, unplaced } = await changedSince(pass, earlier, one, how);
      paths.push(...own.map((path) => `${one.name}/${path}`));
      doubts.push(...unplaced.map((path) => `${one.name}/${path}`));
    } else if (pass.snapshot.length === 0 || !one.missingBranch || one.commit !== one.head) return { code: "unpinned" };
  }
  const [path] = paths;
  return path === undefined ? (doubts[0] ?? null) : { code: "other-code", path, count: paths.length };
}

/** With no repository, a report is the only record of which commit was tested. Gives it, if it is another. */
export async function otherReported(
  where: { featureId: string } | { heistId: string; featureId: null },
  given: string,
) {
  const run = await db().acceptanceRun.findFirst({
    where: { ...where, verdict: "passed" },
    select: { id: true },
    orderBy: { startedAt: "desc" },
  });
  const reports = run ? await db().acceptanceReport.findMany({ where: { runId: run.id } }) : [];
  const commits = reports.flatMap(({ result }) => (result as unknown as ReportedSuite).commit.split(","));
  const isGiven = (one: string) => one.length >= 7 && (one.startsWith(given) || given.startsWith(one));
  return commits.some((one) => isGiven(one.trim().toLowerCase())) ? undefined : commits[0];
}

async function auditBlockers(feature: LoadedFeature, code: FeatureSnapshot, ask: Ask): Promise<Blocker[]> {
  // Gate 18 was passed only on audited code.
  if (asksAll(ask) || lastGateOf(ask) < AUDIT_GATE || feature.gates[AUDIT_GATE - 1]?.state !== "passed") return [];
  const audited = await resultOf(() => requireAudited(feature, code));
  if (audited.ok) return [];
  const { code: cause, values } = audited.refusal;
  if (cause !== "needs-reaudit") refuse(cause, values);
  return [{ code: "reaudit", feature: feature.slug, path: String(values.path) }];
}

/** Findings and their tolerances are kept up with the branch's head, and say nothing of other code. */
export async function requireHead(featureId: string, code: Asked<FeatureRepository>[]): Promise<void> {
  for (const one of code.filter(({ commit, head }) => commit !== head)) {
    const head = { ...one, commit: one.head };
    const { own } = await changedSince({ at: new Date(), snapshot: [{ ...head, missingBranch: null }] }, head, one, {
      featureId,
    });
    const at = { commit: shortCommit(one.commit), branch: one.branch };
    if (own[0]) refuse("not-branch-head", { field: "commit", ...at, path: `${one.name}/${own[0]}` });
  }
}

/** For a feature whose gates are cleared as far as was asked. `among` is the project's features, if a heist is asked about. */
export async function codeBlockers(
  feature: LoadedFeature,
  code: Asked<FeatureRepository>[],
  ask: Ask & { commit: string | null },
  among?: LoadedFeature[],
): Promise<Blocker[]> {
  const passes = vouchingPasses(feature.gates, ask);
  const [first] = passes;
  if (!first) return [];
  const place = { feature: feature.slug, gate: first.number };
  if (code.length === 0) {
    const commit = ask.commit && asksAll(ask) && (await otherReported({ featureId: feature.id }, ask.commit));
    return commit ? [{ code: "other-report", ...place, commit: shortCommit(commit) }] : [];
  }

  const cleared = among?.filter((one) => one.id !== feature.id && gateBlockers(one, ask).length === 0);
  const vouching = cleared?.flatMap(({ gates }) => vouchingPasses(gates, ask));
  const others = vouching && (() => Promise.all(vouching.map(({ passId }) => passWith(passId))));
  const drifts: Drift[] = [];
  let doubt: string | undefined;
  for (const { passId } of passes) {
    const drift = await driftFrom(await passWith(passId), code, { featureId: feature.id, others });
    if (!drift) return auditBlockers(feature, code, ask);
    if (typeof drift === "string") doubt = drift;
    else drifts.push(drift);
  }
  if (doubt) refuse("fork-unknown", { ...place, path: doubt });
  return drifts.slice(0, 1).map((drift) => ({ ...drift, ...place }));
}

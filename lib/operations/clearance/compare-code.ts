// Whether the code that is asked about is the code that was judged. It runs git, so call it outside any transaction.
import { db } from "@/lib/db/client";
import type { LoadedFeature } from "@/lib/db/load-gates";
import type { ReportedSuite } from "@/lib/domain/acceptance/record";
import type { FeatureRepository, FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { type Ask, asksAll, type Blocker, type Drift, lastGateOf, vouchingPasses } from "@/lib/domain/gates/clearance";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { type PinnedRepository, type Snapshot, shortCommit } from "@/lib/domain/repositories/snapshot";
import { ancestorNamed, commitNamed, forkPoint, pathsBetween } from "@/lib/workspace/change-set";
import { requireAudited } from "../acceptance/require-audited";

/** `commit` is the one that is asked about, and `head` its branch's last. */
type Asked<R> = R & { head: string };
type Judged = PinnedRepository & Partial<Pick<FeatureRepository, "base" | "missingBranch">>;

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

/** The feature's files that differ. Others do not count, so that a rebase or a squash merge keeps the passes. */
async function changedSince(judged: Judged, code: Asked<FeatureRepository>, branchless = false): Promise<string[]> {
  const { id, name, branch, commit, head, missingBranch } = code;
  if (!(await commitNamed(id, judged.commit))) {
    refuse("snapshot-lost", { commit: shortCommit(judged.commit), repository: name });
  }
  const usual = await db().repository.findUniqueOrThrow({ where: { id }, select: { branch: true, commit: true } });
  const changeIn = async (tip: string, base?: string) =>
    pathsBetween(id, base ?? (await forkPoint(id, usual.commit, tip)), tip);
  const judgedFiles = await changeIn(judged.commit, judged.base);

  // Once it is merged, what was added to its branch after the pass can be told only from that branch.
  const merged = !missingBranch && branch !== usual.branch && (await ancestorNamed(id, commit, usual.commit));
  const changed = new Set<string>();
  for (const tip of new Set(merged ? [commit, head] : [commit])) {
    const own = await changeIn(tip);
    // Where its work cannot be told from the default branch's, every file counts.
    const whole = branchless || (!missingBranch && (branch === usual.branch || (tip === head && own.length === 0)));
    const files = new Set([...judgedFiles, ...own]);
    for (const path of await pathsBetween(id, judged.commit, tip)) if (whole || files.has(path)) changed.add(path);
  }
  return [...changed].map((path) => `${name}/${path}`);
}

async function driftFrom(judged: Judged[], code: Asked<FeatureRepository>[]): Promise<Drift | null> {
  const paths: string[] = [];
  const branchless = judged.every(({ missingBranch }) => missingBranch);
  for (const one of code) {
    const earlier = judged.find(({ id }) => id === one.id);
    if (earlier) paths.push(...(await changedSince(earlier, one, branchless)));
    else if (judged.length === 0 || !one.missingBranch || one.commit !== one.head) return { code: "unpinned" };
  }
  const [path] = paths;
  return path === undefined ? null : { code: "other-code", path, count: paths.length };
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
export async function requireHead(code: Asked<FeatureRepository>[]): Promise<void> {
  for (const one of code.filter(({ commit, head }) => commit !== head)) {
    const [path] = await changedSince({ ...one, commit: one.head }, one);
    if (path) refuse("not-branch-head", { field: "commit", commit: shortCommit(one.commit), branch: one.branch, path });
  }
}

/** For a feature whose gates are cleared as far as was asked. */
export async function codeBlockers(
  feature: LoadedFeature,
  code: Asked<FeatureRepository>[],
  ask: Ask & { commit: string | null },
): Promise<Blocker[]> {
  const passes = vouchingPasses(feature.gates, ask);
  const [first] = passes;
  if (!first) return [];
  const place = { feature: feature.slug, gate: first.number };
  if (code.length === 0) {
    const commit = ask.commit && asksAll(ask) && (await otherReported({ featureId: feature.id }, ask.commit));
    return commit ? [{ code: "other-report", ...place, commit: shortCommit(commit) }] : [];
  }

  const drifts: Drift[] = [];
  for (const { passId } of passes) {
    const { snapshot } = await db().gateRecord.findUniqueOrThrow({ where: { id: String(passId) } });
    const drift = await driftFrom((snapshot as Snapshot | null) ?? [], code);
    if (!drift) return auditBlockers(feature, code, ask);
    drifts.push(drift);
  }
  return drifts.slice(0, 1).map((drift) => ({ ...drift, ...place }));
}

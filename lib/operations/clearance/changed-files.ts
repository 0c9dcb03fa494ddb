// Which of a feature's files differ from those that a pass judged. It runs git, so call it outside any transaction.
import { db } from "@/lib/db/client";
import type { BranchTip } from "@/lib/db/generated/client";
import type { FeatureRepository } from "@/lib/domain/audit/change-set";
import { refuse } from "@/lib/domain/refusal";
import { type PinnedRepository, shortCommit } from "@/lib/domain/repositories/snapshot";
import { ancestorNamed, commitNamed, type Fork, followFork, forkPoint, pathsBetween } from "@/lib/workspace/change-set";
import { isMerged } from "@/lib/workspace/merged";

/** `commit` is the one that is asked about, and `head` its branch's last. */
export type Asked<R> = R & { head: string };
export type Judged = PinnedRepository & Partial<Pick<FeatureRepository, "base" | "missingBranch">>;
export type Pass = { at: Date; snapshot: Judged[] };

export interface Comparison {
  featureId: string;
  /** Given for a heist's questions: the passes of the other features, which answer for their own later edits. */
  others?: () => Promise<Pass[]>;
}

const defaultOf = (id: string) =>
  db().repository.findUniqueOrThrow({ where: { id }, select: { branch: true, commit: true } });

async function requireHeld({ id, name }: PinnedRepository, commit: string): Promise<void> {
  if (!(await commitNamed(id, commit))) refuse("snapshot-lost", { commit: shortCommit(commit), repository: name });
}

/** A feature with no branch of its own was judged on every file. */
const isBranchless = ({ snapshot }: Pass, judged: Judged, usual: string) =>
  judged.branch === usual && (!judged.missingBranch || snapshot.every(({ missingBranch }) => missingBranch));

/** Those of `paths` that no other feature's pass judged as they are in `code`. */
async function unvouched(paths: string[], { id, commit }: PinnedRepository, usual: string, others: Pass[]) {
  let left = paths;
  for (const pass of others) {
    const judged = pass.snapshot.find((one) => one.id === id);
    if (left.length === 0 || !judged?.base || !(await commitNamed(id, judged.commit))) continue;
    const own = new Set(isBranchless(pass, judged, usual) ? left : await pathsBetween(id, judged.base, judged.commit));
    const differing = new Set(await pathsBetween(id, judged.commit, commit));
    left = left.filter((path) => !own.has(path) || differing.has(path));
  }
  return left;
}

/** What differs at a branch's head: the feature's files, and those of which it cannot be told whose they are. */
async function changedAtHead(judged: Judged, judgedFiles: string[], head: string, seen: BranchTip | null) {
  const { id } = judged;
  const differing = await pathsBetween(id, judged.commit, head);
  if (differing.length === 0) return { own: [], unplaced: [] };
  let base: string | null = await forkPoint(id, (await defaultOf(id)).commit, head);
  if (base === head) {
    const known = (seen?.fork as Fork | null) ?? { base: judged.base ?? judged.commit, commit: judged.commit };
    base = await followFork(id, known, head);
  }
  const changed = base ? await pathsBetween(id, base, head) : [];
  const files = new Set([...judgedFiles, ...changed]);
  return {
    own: differing.filter((path) => files.has(path)),
    unplaced: changed.length > 0 ? [] : differing.filter((path) => !files.has(path)),
  };
}

/** Other files do not count, so that a rebase or a squash merge keeps the passes. */
export async function changedSince(pass: Pass, judged: Judged, code: Asked<FeatureRepository>, how: Comparison) {
  const { id, commit, missingBranch } = code;
  await requireHeld(code, judged.commit);
  const usual = await defaultOf(id);
  const branch = missingBranch ?? code.branch;
  const differing = await pathsBetween(id, judged.commit, commit);
  if (branch === usual.branch || pass.snapshot.every((one) => one.missingBranch)) {
    const others = code.branch === usual.branch && differing.length > 0 ? await how.others?.() : undefined;
    // An earlier pass would answer for undoing this feature.
    const later = others?.filter(({ at }) => at >= pass.at) ?? [];
    return { own: await unvouched(differing, code, usual.branch, later), unplaced: [] };
  }

  const changeIn = async (tip: string, base?: string) =>
    pathsBetween(id, base ?? (await forkPoint(id, usual.commit, tip)), tip);
  const judgedFiles = await changeIn(judged.commit, judged.base);
  const seen = await db().branchTip.findFirst({ where: { featureId: how.featureId, repositoryId: id, branch } });
  if (!missingBranch && commit === code.head) return changedAtHead(judged, judgedFiles, commit, seen);

  const files = new Set([...judgedFiles, ...(await changeIn(commit))]);
  const here = differing.filter((path) => files.has(path));
  // A pass that was given after the branch had gone has judged what became of it.
  const last = seen && !(judged.missingBranch && seen.at <= pass.at) ? seen.commit : null;
  const head = missingBranch ? last : code.head;
  if (!head || !(await ancestorNamed(id, commit, usual.commit))) return { own: here, unplaced: [] };

  // Once it is merged, what was added to its branch after the pass can be told only from that branch.
  await requireHeld(code, head);
  const there = await changedAtHead(judged, judgedFiles, head, seen);
  if (!missingBranch) return { ...there, own: [...new Set([...here, ...there.own])] };
  // The branch may have dropped a change between its last fetch and its merge.
  const arrived = (paths: string[]) => paths.filter((path) => differing.includes(path));
  const atHeadOnly = how.others && (await isMerged(id, judged.commit, commit));
  return { own: [...new Set([...(atHeadOnly ? [] : here), ...arrived(there.own)])], unplaced: arrived(there.unplaced) };
}

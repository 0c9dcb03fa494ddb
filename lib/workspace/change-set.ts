import type { Change } from "@/lib/domain/audit/change-set";
import { git, gitOutput } from "./git";
import { storeOf } from "./store";

const LIMITS = { seconds: 120, mostBytes: 48 * 1024 * 1024 };
const CHANGES: Record<string, Change["change"]> = { A: "added", D: "deleted" };

/** A branch's commit, and where it had left the default branch. */
export type Fork = { base: string; commit: string };

/** Null is git's own "no". A git that broke or was stopped has not answered. */
async function answer(repositoryId: string, words: string[]): Promise<string | null> {
  const { end, code, stdout, stderr } = await git(storeOf(repositoryId), words, LIMITS);
  if (end === "done") return stdout.toString().trim();
  if (end === "failed" && code === 1) return null;
  throw new Error(`git ${words[0]} ${end}: ${stderr.trim()}`);
}

/** Where `tip` left the default branch. If they share no history, the empty tree, so that every file counts. */
export async function forkPoint(repositoryId: string, defaultTip: string, tip: string): Promise<string> {
  const shared = await answer(repositoryId, ["merge-base", defaultTip, tip]);
  if (shared === null) {
    return (await gitOutput(storeOf(repositoryId), ["mktree"])).toString().trim();
  }
  if (shared !== tip) return shared;
  // It has been merged. The default branch's own line still shows the last commit that the two had in common.
  const since = await answer(repositoryId, ["rev-list", "--first-parent", "--parents", defaultTip, `^${tip}`]);
  return since?.split("\n").at(-1)?.split(" ")[1] ?? tip;
}

/** Where a branch that was merged by fast-forward began, going by an earlier sight of it. Null if that does not tell. */
export async function followFork(repositoryId: string, known: Fork, tip: string): Promise<string | null> {
  if (!(await commitNamed(repositoryId, known.commit))) return null;
  const words = ["rev-list", "--cherry-mark", "--right-only", "--topo-order", "--parents", `${known.commit}...${tip}`];
  const since = (await answer(repositoryId, words))?.match(/.+/g)?.map((line) => line.split(" ")) ?? [];
  const grew = await ancestorNamed(repositoryId, known.commit, tip);
  // After a rebase, it begins at the oldest copy of one of its commits.
  const own = grew ? since : since.slice(0, since.findLastIndex(([commit]) => commit?.startsWith("=")) + 1);
  // A merge may have brought in the default branch's work, or anyone's.
  if (own.some(([, ...parents]) => parents.length > 1)) return null;
  return grew ? known.base : (own.at(-1)?.[1] ?? null);
}

/** The whole name of a commit that the store holds, or null. */
export async function commitNamed(repositoryId: string, name: string): Promise<string | null> {
  if (!/^[0-9a-f]{4,64}$/i.test(name)) return null;
  return answer(repositoryId, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
}

/** The whole name of a commit in `tip`'s history, or null. */
export async function ancestorNamed(repositoryId: string, name: string, tip: string): Promise<string | null> {
  const commit = await commitNamed(repositoryId, name);
  return commit && (await answer(repositoryId, ["merge-base", "--is-ancestor", commit, tip])) !== null ? commit : null;
}

/** The last commit of `tip`'s own line that is dated no later than this, or null. */
export async function commitAsOf(repositoryId: string, tip: string, at: Date): Promise<string | null> {
  const before = `--min-age=${Math.floor(at.getTime() / 1000)}`;
  return (await answer(repositoryId, ["rev-list", "--first-parent", "--max-count=1", before, tip])) || null;
}

/** Every file whose content, name or mode differs between two commits. */
export async function changesBetween(repositoryId: string, from: string, to: string): Promise<Change[]> {
  const words = ["diff-tree", "-r", "-z", "--name-status", "--find-renames", "--ignore-submodules=none", from, to];
  const fields = (await gitOutput(storeOf(repositoryId), words, LIMITS)).toString().normalize("NFC").split("\0");
  const changes: Change[] = [];
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const [status = "", path = "", renamed = ""] = fields.slice(at, at + 3);
    if (status.startsWith("R")) {
      changes.push({ path: renamed, change: "renamed", from: path });
      at++;
    } else changes.push({ path, change: CHANGES[status] ?? "modified" });
  }
  return changes;
}

/** The same as bare paths, with both names of a file that was renamed. */
export async function pathsBetween(repositoryId: string, from: string, to: string): Promise<string[]> {
  return (await changesBetween(repositoryId, from, to)).flatMap(({ path, from }) => (from ? [from, path] : [path]));
}

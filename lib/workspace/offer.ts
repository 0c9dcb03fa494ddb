import { gitOutput } from "./git";
import { commitEdits, PATCH_LIMITS, type Patch, unpack } from "./patches";
import { storeOf } from "./store";

/** The patch as two commits that hold only its files, for which the store needs nothing else. */
export async function standAlone(patch: Patch): Promise<{ from: string; to: string }> {
  await unpack(patch);
  const old = patch.files.filter(({ before }) => before).map((file) => ({ ...file, after: file.before }));
  const from = await commitEdits(patch, null, old);
  return { from, to: await commitEdits(patch, from, patch.files) };
}

/** The commits after `from`, in the form that both `git am` and `git apply` read. */
export function mailbox(repositoryId: string, { from, to }: { from: string; to: string }): Promise<Buffer> {
  const options = ["--stdout", "--binary", "--find-renames", "--zero-commit", "--no-signature", "--no-numbered"];
  return gitOutput(storeOf(repositoryId), ["format-patch", ...options, `${from}..${to}`], PATCH_LIMITS);
}

/** A branch that `git fetch` reads from a file. It holds the commits after `from` and nothing older. */
export async function bundle(repositoryId: string, branch: string, { from, to }: { from: string; to: string }) {
  const store = storeOf(repositoryId);
  await gitOutput(store, ["update-ref", `refs/heads/${branch}`, to]);
  return gitOutput(store, ["bundle", "create", "--quiet", "-", `refs/heads/${branch}`, `^${from}`], PATCH_LIMITS);
}

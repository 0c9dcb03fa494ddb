import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FileEdit, Fit } from "@/lib/domain/implementer/patch";
import { authorship, git, gitOutput } from "./git";
import { ensureStore, pin, storeOf } from "./store";
import { withThrowaway } from "./throwaway-folder";
import { filesUnder, loadTree, type Tree } from "./tree";

/** The implementer's change to one repository. It holds the files themselves, so any store can make the commit again. */
export interface Patch {
  repositoryId: string;
  files: FileEdit[];
  /** Every object that `files` names. */
  pack: Uint8Array<ArrayBuffer>;
  subject: string;
  at: Date;
}

export const PATCH_LIMITS = { seconds: 120, mostBytes: 128 * 1024 * 1024 };

const line = async (...words: Parameters<typeof gitOutput>) => (await gitOutput(...words)).toString().trim();
const objectOrNull = (name = "") => (/^0*$/.test(name) ? null : name);

/** What differs between a commit and the tree that was made of it. Null if nothing does. */
export async function packEdits(repositoryId: string, commit: string, tree: string) {
  const store = storeOf(repositoryId);
  const fields = (await gitOutput(store, ["diff-tree", "-r", "-z", "--no-renames", commit, tree])).toString();
  const files = [...fields.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map((match): FileEdit => {
    const [, oldMode = "", mode = "", before, after, path = ""] = match;
    return { path, mode: objectOrNull(mode) ?? oldMode, before: objectOrNull(before), after: objectOrNull(after) };
  });
  if (files.length === 0) return null;
  const input = files.flatMap(({ before, after }) => [before, after].flatMap((name) => (name ? `${name}\n` : [])));
  const pack = await gitOutput(store, ["pack-objects", "--stdout", "-q"], { ...PATCH_LIMITS, input: input.join("") });
  return { files, pack: new Uint8Array(pack) };
}

export async function unpack({ repositoryId, files: [first], pack }: Patch): Promise<void> {
  const store = await ensureStore(repositoryId, (first?.before ?? first?.after)?.length === 64 ? "sha256" : "sha1");
  await gitOutput(store, ["unpack-objects", "-q"], { input: pack });
}

/** Both sides' edits of one file, or null if they clash. */
function merged(store: string, theirs: string, before: string, after: string): Promise<string | null> {
  return withThrowaway(async (folder) => {
    const sides = [theirs, before, after].map((object, index) => ({ object, file: join(folder, `${index}`) }));
    for (const { object, file } of sides) {
      await writeFile(file, await gitOutput(store, ["cat-file", "blob", object], PATCH_LIMITS));
    }
    if ((await git(store, ["merge-file", "-q", ...sides.map(({ file }) => file)])).end !== "done") return null;
    return line(store, ["hash-object", "-w", "--stdin"], { input: await readFile(join(folder, "0")) });
  });
}

/** Whether a new file's name is taken by a folder, or one of its folders' names by a file that stays. */
function isBlocked(tree: Tree, path: string, { files }: Patch): boolean {
  const stays = (other: string) => !files.some((file) => file.path.normalize("NFC") === other && !file.after);
  const above = path.split("/").map((_, depth, names) => names.slice(0, depth).join("/"));
  const others = [...above.filter((name) => tree.files.has(name)), ...filesUnder(tree, path).map((file) => file.path)];
  return others.some(stays);
}

/** The edits that `tree` still lacks, or null if one of them clashes with it. */
async function editsLacking(tree: Tree, patch: Patch, later: Patch[]): Promise<FileEdit[] | null> {
  const lacking: FileEdit[] = [];
  for (const edit of patch.files) {
    const { before, after } = edit;
    const path = edit.path.normalize("NFC");
    const found = tree.files.get(path);
    const theirs = found?.object ?? null;
    if (theirs === after) continue;
    if (found ? found.kind !== "file" : after && isBlocked(tree, path, patch)) return null;
    // Someone who takes several changes at once has only the last one's version of a file.
    const isLater = later.some(({ files }) => files.some((next) => next.path === edit.path && next.after === theirs));
    if (isLater && theirs !== before) continue;
    const mode = found?.mode ?? edit.mode;
    if (theirs === before) {
      lacking.push({ ...edit, mode });
      continue;
    }
    const both = theirs && before && after && (await merged(storeOf(patch.repositoryId), theirs, before, after));
    if (!both) return null;
    if (both !== theirs) lacking.push({ ...edit, mode, after: both });
  }
  return lacking;
}

/** The same parent and files always give the same commit. With no parent, the commit holds these files alone. */
export function commitEdits(patch: Patch, parent: string | null, files: FileEdit[]): Promise<string> {
  return withThrowaway(async (folder) => {
    const variables = { ...authorship(patch.at), GIT_INDEX_FILE: join(folder, "index") };
    const run = (words: string[], input?: string) =>
      line(storeOf(patch.repositoryId), words, { ...PATCH_LIMITS, variables, input });
    await run(["read-tree", parent ?? "--empty"]);
    // Deletions go first, since a file may give way to a folder of its name.
    const entries = files
      .toSorted((one, other) => Number(one.after !== null) - Number(other.after !== null))
      .map(({ path, mode, before, after }) => `${after ? mode : 0} ${after ?? before}\t${path}\0`);
    await run(["update-index", "-z", "--index-info"], entries.join(""));
    const commit = await run(
      ["commit-tree", await run(["write-tree"]), ...(parent ? ["-p", parent] : [])],
      `${patch.subject}\n`,
    );
    if (!(await pin(patch.repositoryId, commit))) throw new Error(`commit ${commit} could not be pinned`);
    return commit;
  });
}

/** Puts one repository's patches on top of a commit, the oldest first. One that clashes is left out whole. */
export async function stackPatches<P extends Patch>(onto: string, patches: P[]) {
  let commit = onto;
  const fits = new Map<P, Fit>();
  for (const [index, patch] of patches.entries()) {
    await unpack(patch);
    const tree = await loadTree({ id: patch.repositoryId, commit });
    const lacking = await editsLacking(tree, patch, patches.slice(index + 1));
    fits.set(patch, lacking ? (lacking.length > 0 ? "waiting" : "taken") : "overtaken");
    if (lacking?.length) commit = await commitEdits(patch, commit, lacking);
  }
  return { commit, fits };
}

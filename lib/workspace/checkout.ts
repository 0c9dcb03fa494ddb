import { constants } from "node:fs";
import { access, copyFile, lstat, mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FeatureRepository } from "@/lib/domain/audit/change-set";
import { env } from "@/lib/env";
import { authorship, git, gitOutput } from "./git";
import { findGitFolder } from "./local-repository";
import { pin, storeOf } from "./store";
import type { Source } from "./transport";

const MOST_COPIED_BYTES = 16 * 1024 * 1024;
const LIMITS = { seconds: 300, mostBytes: 48 * 1024 * 1024 };

// Fixed, so that the same files always give the same commit.
const FIXED_DATE = new Date("2000-01-01T00:00:00Z");

const records = (output: Buffer | string) => output.toString().split("\0").slice(0, -1);
const ended = (paths: string[]) => paths.map((path) => `${path}\0`).join("");
const isFile = async (path: string) => (await lstat(path).catch(() => null))?.isFile() === true;

/** The folder of a local repository's files, if they are checked out on this branch. */
async function findCheckout({ location, allowedFolders }: Source, branch: string) {
  if (location.kind !== "folder") return null;
  const gitFolder = await findGitFolder(location.text, allowedFolders);
  const top = await realpath(location.text);
  const head = join(gitFolder, "HEAD");
  if (top === gitFolder || !(await isFile(head))) return null;
  return (await readFile(head, "utf8")).trim() === `ref: refs/heads/${branch}` ? { top, gitFolder } : null;
}

async function standingOf(top: string, path: string) {
  const file = join(top, path);
  try {
    // What lies behind a linked folder is not the repository's.
    if ((await realpath(dirname(file))) !== dirname(file)) return "gone";
    const found = await lstat(file);
    if (found.isSymbolicLink()) return "there";
    if (!found.isFile()) return "gone";
    await access(file, constants.R_OK);
    return found.size > MOST_COPIED_BYTES ? "too-large" : "there";
  } catch (error) {
    return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "") ? "gone" : "unreadable";
  }
}

/** The paths in a copy of the user's index, each with whether a sparse checkout leaves it out. */
async function stagedIn(store: string, index: string, copy: string): Promise<Map<string, boolean>> {
  const copied =
    (await isFile(index)) &&
    (await copyFile(index, copy).then(
      () => true,
      () => false,
    ));
  if (!copied) return new Map();
  const listed = await git(store, ["ls-files", "-z", "-t"], { ...LIMITS, variables: { GIT_INDEX_FILE: copy } });
  return new Map(records(listed.stdout).map((record) => [record.slice(2), record.startsWith("S")]));
}

/**
 * Commits a checkout's uncommitted and untracked files on top of `tip`, in Sekisho's store. Git runs with the store's
 * settings and an index of its own, so no filter or hook of the repository is known to it. It is given each path by
 * name, because `git add` would run git inside a submodule, with that one's settings.
 */
export async function captureCheckout(repositoryId: string, source: Source, branch: string, tip: string) {
  const leftOut: FeatureRepository["leftOut"] = [];
  const checkout = await findCheckout(source, branch);
  if (!checkout) return { commit: tip, leftOut };
  const { top, gitFolder } = checkout;
  const store = storeOf(repositoryId);
  const scratch = await mkdtemp(join(env.gitStore, "index-"));
  const excludes = join(gitFolder, "info/exclude");
  const config: Record<string, string> = (await isFile(excludes)) ? { "core.excludesFile": excludes } : {};
  const variables = { ...authorship(FIXED_DATE), GIT_WORK_TREE: top, GIT_INDEX_FILE: join(scratch, "own") };
  const run = async (words: string[], input?: string) =>
    (await gitOutput(store, ["-C", top, ...words], { ...LIMITS, config, variables, input })).toString();

  try {
    await run(["read-tree", tip]);
    const committed = new Map(
      records(await run(["ls-files", "-z", "--stage"])).map((record) => {
        const [mode, object] = record.split(" ", 2);
        return [record.slice(record.indexOf("\t") + 1), { mode, object }];
      }),
    );
    const staged = await stagedIn(store, join(gitFolder, "index"), join(scratch, "theirs"));
    const untracked = records(await run(["ls-files", "-z", "--others", "--exclude-standard"]));

    const [there, gone]: [string[], string[]] = [[], []];
    for (const path of new Set([...committed.keys(), ...staged.keys(), ...untracked])) {
      const known = committed.get(path);
      if (known?.mode === "160000") continue;
      const standing = path.endsWith("/") ? "submodule" : await standingOf(top, path);
      if (standing === "there") there.push(path);
      // A name that is not UTF-8 cannot be asked for.
      else if (standing === "gone" && path.includes("\uFFFD")) leftOut.push({ path, unread: "encoding" });
      else if (standing === "gone") gone.push(path);
      else if (standing !== "too-large" || (await run(["hash-object", "--", path])).trim() !== known?.object) {
        leftOut.push({ path: path.replace(/\/$/, "").normalize("NFC"), unread: standing });
      }
    }
    await run(["update-index", "--force-remove", "-z", "--stdin"], ended(gone.filter((path) => !staged.get(path))));
    await run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], ended(there));

    const tree = (await run(["write-tree"])).trim();
    if (tree === (await run(["rev-parse", `${tip}^{tree}`])).trim()) return { commit: tip, leftOut };
    const commit = (await run(["commit-tree", tree, "-p", tip, "-m", "Uncommitted files"])).trim();
    if (!(await pin(repositoryId, commit))) throw new Error(`commit ${commit} could not be pinned`);
    return { commit, leftOut };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { refuse } from "@/lib/domain/refusal";
import { liesWithin } from "@/lib/domain/repositories/location";
import { env } from "@/lib/env";

const FIELD = { field: "location" };
const MOST_POINTER_BYTES = 64 * 1024;

const unlessAbsent = (error: NodeJS.ErrnoException) =>
  error.code === "EACCES" || error.code === "EPERM" ? refuse("folder-unreadable", FIELD) : null;
const realOrNull = (path: string) => realpath(path).catch(unlessAbsent);

/** The lines of one of git's files that point elsewhere. */
async function pointersIn(file: string): Promise<string[]> {
  const found = await stat(file).catch(unlessAbsent);
  if (!found?.isFile()) return [];
  if (found.size > MOST_POINTER_BYTES) refuse("not-a-repository", FIELD);
  const text = (await readFile(file, "utf8").catch(unlessAbsent)) ?? "";
  return text.split(/\r?\n/).filter((line) => line !== "" && !line.startsWith("#"));
}

/** A folder's path with every link followed. */
export async function realFolder(path: string): Promise<string> {
  const real = await realOrNull(path);
  return real !== null && (await stat(real)).isDirectory() ? real : refuse("no-such-folder", FIELD);
}

/**
 * The git folder of the repository at `path`. A repository can borrow from others, through a link, a worktree's
 * pointer or alternates, so each place that git would read must lie in an allowed folder too.
 */
export async function findGitFolder(path: string, allowedFolders: string[]): Promise<string> {
  const ownStore = await realOrNull(env.gitStore);
  const isAllowed = (place: string) =>
    allowedFolders.some((folder) => liesWithin(place, folder)) && !(ownStore && liesWithin(place, ownStore));

  // Outside the allowed folders the answer is always the same, so that it does not tell what exists there.
  const top = await realpath(path).catch(() => resolve(path));
  if (!isAllowed(top)) refuse("folder-not-allowed", FIELD);
  await realFolder(top);

  async function follow(from: string, to: string): Promise<string> {
    // Not `resolve`, which would take out a `..` before the link in front of it is followed.
    const real = (await realOrNull(to.startsWith("/") ? to : `${from}/${to}`)) ?? refuse("not-a-repository", FIELD);
    return isAllowed(real) ? real : refuse("folder-not-allowed", FIELD);
  }

  const dotGit = (await realOrNull(join(top, ".git"))) === null ? top : await follow(top, ".git");
  const [pointer] = await pointersIn(dotGit);
  const gitFolder = pointer ? await follow(top, pointer.replace(/^gitdir: /, "")) : dotGit;
  const [shared = "."] = await pointersIn(join(gitFolder, "commondir"));
  const common = await follow(gitFolder, shared);
  await follow(common, "refs");

  // A set also visits what is added to it on the way.
  const objectFolders = new Set([await follow(common, "objects")]);
  for (const objects of objectFolders) {
    // Git makes no link among its objects, and would follow one.
    const entries = (await readdir(objects, { recursive: true, withFileTypes: true }).catch(unlessAbsent)) ?? [];
    if (entries.some((entry) => entry.isSymbolicLink())) refuse("folder-not-allowed", FIELD);
    for (const line of await pointersIn(join(objects, "info/alternates"))) {
      // Git unquotes such a line, and would read another place than the one checked here.
      objectFolders.add(line.startsWith('"') ? refuse("folder-not-allowed", FIELD) : await follow(objects, line));
    }
  }
  return gitFolder;
}

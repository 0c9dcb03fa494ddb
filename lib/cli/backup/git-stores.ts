import { existsSync } from "node:fs";
import { cp, readdir } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { codeOf } from "@/bin/system/launch-error.mjs";
import { retrying } from "@/lib/retrying";

/** The stores and the host keys that ssh has accepted. Checkouts, and deploy keys lent to ssh, are passing things. */
export async function lastingIn(folder: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => name.endsWith(".git") || name === "known_hosts");
}

const UNFINISHED = /^tmp_|\.(lock|keep)$/;

/** Tries again when git removes a file between the listing and the copy. */
function copyLive(from: string, to: string, filter: (path: string) => boolean): Promise<void> {
  async function copy(again: boolean) {
    if (again && !existsSync(from)) return;
    await cp(from, to, { recursive: true, filter: (path) => !UNFINISHED.test(basename(path)) && filter(path) });
  }
  return retrying(copy, { when: (error) => codeOf(error) === "ENOENT", tries: 5, pauseMs: 0 });
}

/**
 * Copies the stores while git may be writing to them. Objects are never removed, and are written before the refs that
 * name them, so taking them last leaves no ref without its history.
 */
export async function copyStores(from: string, to: string): Promise<void> {
  for (const name of await lastingIn(from)) {
    const [store, copy] = [join(from, name), join(to, name)];
    await copyLive(store, copy, (path) => !["objects", "refs/incoming"].includes(relative(store, path)));
    if (name.endsWith(".git")) await copyLive(join(store, "objects"), join(copy, "objects"), () => true);
  }
}

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { PinnedRepository, Snapshot } from "@/lib/domain/repositories/snapshot";
import { gitOutput } from "./git";
import { storeOf } from "./store";
import { withThrowaway } from "./throwaway-folder";

export interface Checkout {
  snapshot: Snapshot;
  /** Holds a folder for each repository, under its name. There is no `.git` in it, and a submodule is empty. */
  folder: string;
  /** Runs git on one repository's files, with the store's settings and an index that lies outside `folder`. */
  git(repository: PinnedRepository, words: string[], input?: string): Promise<string>;
}

const LIMITS = { seconds: 600, mostBytes: 48 * 1024 * 1024 };

/**
 * Writes out every file of a snapshot, secret ones too, for as long as `work` lasts. The commits must be in the store.
 * No hook or filter runs. Without `links`, a symbolic link is written as a plain file, which leads nowhere.
 */
export function withCheckout<T>(
  snapshot: Snapshot,
  work: (checkout: Checkout) => Promise<T>,
  { links = true } = {},
): Promise<T> {
  return withThrowaway(async (place) => {
    const folder = join(place, "files");
    const config = { "core.symlinks": `${links}`, "core.protectHFS": "true", "core.protectNTFS": "true" };
    const git: Checkout["git"] = async ({ id, name }, words, input) => {
      const variables = { GIT_WORK_TREE: join(folder, name), GIT_INDEX_FILE: join(place, `${id}.index`) };
      const options = { ...LIMITS, config, variables, input };
      return (await gitOutput(storeOf(id), ["-C", variables.GIT_WORK_TREE, ...words], options)).toString();
    };

    await mkdir(folder);
    for (const repository of snapshot) {
      await mkdir(join(folder, repository.name));
      await git(repository, ["read-tree", repository.commit]);
      await git(repository, ["checkout-index", "--all", "--force"]);
    }
    return work({ snapshot, folder, git });
  });
}

/** The same, for a caller whose work does not fit in one function. It must call `release`. */
export function holdCheckout(snapshot: Snapshot, options?: { links: boolean }) {
  return new Promise<{ checkout: Checkout; release(): Promise<void> }>((resolve, reject) => {
    const lend = (checkout: Checkout) =>
      new Promise<void>((giveBack) =>
        resolve({ checkout, release: () => Promise.resolve(giveBack()).then(() => removed) }),
      );
    const removed: Promise<void> = withCheckout(snapshot, lend, options).catch(reject);
  });
}

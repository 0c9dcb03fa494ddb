import type { RepositoryFacts } from "@/lib/domain/repositories/facts";
import { type PinnedRepository, type Snapshot, snapshotPath } from "@/lib/domain/repositories/snapshot";
import { gatherFacts } from "./facts";
import { type FileText, readTreeFile } from "./read-file";
import { type Found, MOST_MATCHES, searchFiles } from "./search";
import { type Entry, entriesOf, filesUnder, loadTree, type Tree } from "./tree";

/** One fixed snapshot of a project's repositories. It reads git objects, never a checkout, so no path leads out. */
export interface Reader {
  snapshot: Snapshot;
  /** What stands directly in a folder; the empty path gives the repositories. Null if there is no such folder. */
  list(path: string): Promise<{ entries: Entry[]; cut: boolean } | null>;
  read(path: string): Promise<FileText>;
  /** Lines that hold these words, at or below a path. Null if there is no such path. */
  search(words: string, path: string): Promise<Found | null>;
  facts(): Promise<RepositoryFacts[]>;
}

/** The snapshot's commits must be in the store. */
export function openReader(snapshot: Snapshot): Reader {
  const trees = new Map<string, Tree>();
  async function treeOf(repository: PinnedRepository): Promise<Tree> {
    const tree = trees.get(repository.id) ?? (await loadTree(repository));
    trees.set(repository.id, tree);
    return tree;
  }

  async function locate(path: string) {
    const [name, ...rest] = snapshotPath(path)?.split("/") ?? [];
    const repository = snapshot.find((pinned) => pinned.name === name);
    return repository ? { repository, tree: await treeOf(repository), inner: rest.join("/") } : null;
  }

  async function searchUnder(words: string, path: string): Promise<Found | null> {
    const place = await locate(path);
    const files = place ? filesUnder(place.tree, place.inner) : [];
    if (!place || (files.length === 0 && place.inner !== "")) return null;
    const { matches, cut } = await searchFiles(place.repository, files, words);
    return { matches, cut: cut || place.tree.cut };
  }

  return {
    snapshot,

    async list(path) {
      if (snapshotPath(path) === "") {
        const entryOf = async (pinned: PinnedRepository): Promise<Entry> => ({
          name: pinned.name,
          kind: "folder",
          size: (await treeOf(pinned)).files.size,
        });
        return { entries: await Promise.all(snapshot.map(entryOf)), cut: false };
      }
      const place = await locate(path);
      if (!place || place.tree.files.has(place.inner)) return null;
      const entries = entriesOf(place.tree, place.inner);
      return entries.length > 0 || place.inner === "" ? { entries, cut: place.tree.cut } : null;
    },

    async read(path) {
      const place = await locate(path);
      if (!place) return { fault: "missing" };
      const file = place.tree.files.get(place.inner);
      if (file) return readTreeFile(place.repository.id, file);
      return { fault: filesUnder(place.tree, place.inner).length > 0 ? "folder" : "missing" };
    },

    async search(words, path) {
      const places = snapshotPath(path) === "" ? snapshot.map(({ name }) => name) : [path];
      const found = (await Promise.all(places.map((place) => searchUnder(words, place)))).filter((one) => one !== null);
      if (found.length === 0) return null;
      const matches = found.flatMap((one) => one.matches);
      const cut = matches.length > MOST_MATCHES || found.some((one) => one.cut);
      return { matches: matches.slice(0, MOST_MATCHES), cut };
    },

    facts: () => Promise.all(snapshot.map(async (pinned) => gatherFacts(pinned, await treeOf(pinned)))),
  };
}

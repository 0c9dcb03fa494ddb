/** One repository at one commit. */
export type PinnedRepository = { id: string; name: string; branch: string; commit: string };

/** All of a project's repositories at one moment. A path into it is `repository-name/path`. */
export type Snapshot = PinnedRepository[];

/** What a brief holds of the repositories. Both are added outside the transaction, since git is slow. */
export interface RepositoryBrief {
  /** For a role that can read them. */
  repositories?: Omit<PinnedRepository, "id">[];
  /** For the check alone: the text of each readable file that an output cites, by the path as it was cited. */
  citedFiles?: Map<string, string>;
}

export const shortCommit = (commit: string) => commit.slice(0, 8);

/** A path as it is looked up, or null for one that tries to climb. The top of the snapshot is the empty path. */
export function snapshotPath(given: string): string | null {
  // macOS stores が as two code points, which nobody types.
  const parts = given.normalize("NFC").split("/");
  return parts.includes("..") ? null : parts.filter((part) => part !== "" && part !== ".").join("/");
}

/** Names a snapshot to a caller that the server keeps no session for. */
export const snapshotKey = (snapshot: Snapshot) => snapshot.map(({ name, commit }) => `${name}@${commit}`).join(",");

/** Null unless every part of the key is a whole commit id of one of these repositories. */
export function snapshotOfKey(key: string, attached: Omit<PinnedRepository, "commit">[]): Snapshot | null {
  const parts = [...new Set(key.split(","))];
  const snapshot = parts.flatMap((part) => {
    const [, name, commit] = /^(.+)@([0-9a-f]{40}|[0-9a-f]{64})$/.exec(part) ?? [];
    const repository = attached.find((one) => one.name === name);
    return repository && commit ? { id: repository.id, name: repository.name, branch: repository.branch, commit } : [];
  });
  return new Set(snapshot.map(({ id }) => id)).size === parts.length ? snapshot : null;
}

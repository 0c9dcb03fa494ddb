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

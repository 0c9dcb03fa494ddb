import type { PinnedRepository } from "../repositories/snapshot";

export type Unread = "link" | "submodule" | "secret" | "too-large" | "binary" | "encoding" | "unreadable";

/** A feature in one repository. With `uncommitted`, `commit` is one that Sekisho made in its own store. */
export type FeatureRepository = PinnedRepository & {
  base: string;
  baseByHand: boolean;
  uncommitted: boolean;
  /** The feature's branch, if this repository has none of that name. The default branch then stands in. */
  missingBranch: string | null;
  /** The branch's last commit, and the same with its uncommitted files, where `commit` is not simply the first. */
  under?: { tip: string; own: string };
  /** The numbers of the implementer's changes that `commit` holds on top, since the branch has not taken them. */
  proposed?: number[];
  /** What differs in the checkout but could not be copied. */
  leftOut: { path: string; unread: Unread }[];
};

export type FeatureSnapshot = FeatureRepository[];

/** A path is within its repository. */
export type Change = { path: string; change: "added" | "modified" | "deleted" | "renamed"; from?: string };

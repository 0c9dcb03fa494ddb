export const SIDES = ["both", "backend", "frontend", "tool"] as const;
export type Side = (typeof SIDES)[number];

/** What gates 1 and 2 judge. A change to any of them reopens the feature, as an amendment does. */
export const SPECIFIED = ["side", "criteria", "declares"] as const;

interface FeatureName {
  slug: string;
  title: string;
}

/** `added` and `changed` pass gate 1, and void every pass from before `signedAt`. */
export interface Signing {
  change: "added" | "changed" | "removed";
  version: number;
  signedBy: string;
  signedAt: Date;
}

export interface FeatureView extends FeatureName {
  /** The slug of the heist that made it. */
  heist: string;
  side: Side;
  criteria: string[];
  declares: string[];
  branch: string | null;
  /** The newest signature that touched it. Null if no contract ever named it. */
  contract: Signing | null;
  blocking: number;
  tolerated: number;
}

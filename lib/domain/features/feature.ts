export const SIDES = ["both", "backend", "frontend", "tool"] as const;
export type Side = (typeof SIDES)[number];

export interface FeatureName {
  slug: string;
  title: string;
}

export interface FeatureView extends FeatureName {
  /** The slug of the heist that made it. */
  heist: string;
  side: Side;
  criteria: string[];
  declares: string[];
  branch: string | null;
  blocking: number;
  tolerated: number;
}

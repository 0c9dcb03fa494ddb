export const FEATURES_WITH_PAGE = 50;

/** The features that a page brings for its pickers. If there are `more`, the browser asks for them when they are wanted. */
export interface FeatureChoices {
  names: { slug: string; title: string }[];
  more: boolean;
}

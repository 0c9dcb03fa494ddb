import { type FeatureView, SPECIFIED } from "../features/feature";
import { sha256 } from "../sha256";

/** Names the words that gates 1 and 2 judge, so that a verdict can say which it read. */
export const specificationDigest = (feature: Pick<FeatureView, (typeof SPECIFIED)[number]>) =>
  sha256(JSON.stringify(SPECIFIED.map((field) => feature[field])));

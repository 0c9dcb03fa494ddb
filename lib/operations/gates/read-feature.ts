import { loadFeatureGates } from "@/lib/db/load-gates";
import { FeatureAddress } from "@/lib/domain/gates/gate-input";
import { specificationDigest } from "@/lib/domain/gates/specification-digest";
import { query } from "../operation";
import { featureAt } from "./feature-at";

export const readFeature = query({
  within: "project",
  allow: "read",
  input: FeatureAddress,
  async run(reading, input) {
    const feature = await loadFeatureGates(reading.tx, await featureAt(reading, input.feature), reading.now);
    const { slug, title, side, criteria, declares, removed, gates } = feature;
    return { slug, title, side, criteria, declares, specificationDigest: specificationDigest(feature), removed, gates };
  },
});

import type { GatedFeature } from "../gates/moves";
import { isCleared, voids } from "../gates/standing";
import type { JudgedFeature } from "./record";
import { ACCEPTANCE_GATE } from "./steps";

type Feature = GatedFeature & Omit<JudgedFeature, "workId"> & { keeperId: string };

export function judged({ id, slug, title, side, criteria, declares, records }: Feature): JudgedFeature {
  const work = records.findLast((record) => record.kind === "submitted" || voids(record, ACCEPTANCE_GATE));
  return { id, slug, title, side, criteria, declares, workId: work?.id ?? null };
}

/** What a heist's sweep judges: every feature that was ever accepted, and those of its own that are ready to be. */
export function builtFeatures<F extends Feature>(features: F[], heistId: string): F[] {
  return features.filter(({ removed, records, keeperId, gates }) => {
    const accepted = records.some(({ gate, kind }) => gate === ACCEPTANCE_GATE && kind === "met");
    return !removed && (accepted || (keeperId === heistId && gates.slice(0, -1).every(isCleared)));
  });
}

/** The features that a heist answers for. */
export const keptBy = <F extends Feature>(features: F[], heistId: string) =>
  features.filter(({ keeperId, removed }) => keeperId === heistId && !removed);

import type { ContractFeature, Terms } from "./terms";

/** What a new text has to fit in with. */
export interface Surroundings {
  /** Every signed version and the draft, the newest last. */
  earlier: Terms[];
  handMade: ContractFeature[];
  /** The slugs of other heists' features. */
  taken: string[];
}

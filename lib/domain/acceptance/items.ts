import { CHECK_RESULTS } from "../audit/result";

/** `lacking` is only for the environment. */
export const RESULTS = [...CHECK_RESULTS, "lacking"] as const;
export type Result = (typeof RESULTS)[number];

/** Something that needs a scenario. */
export interface Target {
  id: string;
  feature: string;
  kind: "criterion" | "declared" | "feature";
  text: string;
}

/** Something that needs an answer. A skill's ids are in lower case, and all others in upper. */
export interface Item {
  id: string;
  kind: "check" | "scenario" | "up" | "sign-in" | "outages" | "suite";
  /** A check's title, a scenario's expected result, or the names that the item is about. */
  title: string;
  /** A check's criteria, or a scenario's steps. */
  detail: string;
  feature?: string;
  results: readonly Result[];
}

export interface Demands {
  guidance: string;
  items: Item[];
  targets: Target[];
}

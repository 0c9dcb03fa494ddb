import type { FeatureSnapshot } from "../audit/change-set";
import { refuse } from "../refusal";

/** One file that the implementer changed, as git objects. Null where there is no such file. */
export type FileEdit = { path: string; mode: string; before: string | null; after: string | null };

/** How a change stands to some code: it can be put on top, is already there, or clashes with later edits. */
export type Fit = "waiting" | "taken" | "overtaken";

/** A feature is not accepted on code that only Sekisho holds. */
export function requireTaken(code: FeatureSnapshot | null): void {
  for (const { name, branch, proposed: [number] = [] } of code ?? []) {
    if (number) refuse("change-not-taken", { repository: name, branch, number });
  }
}

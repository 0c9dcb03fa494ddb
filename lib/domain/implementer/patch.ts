/** One file that the implementer changed, as git objects. Null where there is no such file. */
export type FileEdit = { path: string; mode: string; before: string | null; after: string | null };

/** How a change stands to some code: it can be put on top, is already there, or clashes with later edits. */
export type Fit = "waiting" | "taken" | "overtaken";

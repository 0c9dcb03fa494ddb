import type { Place } from "./board-actions";

export const FILTERS = ["q", "severity", "status", "feature", "source", "assignee", "gate"] as const;
export const PARAMS = [...FILTERS, "page", "notesPage", "finding"] as const;

/** What a board keeps in its address. An empty value is the same as none. */
export type BoardParams = Partial<Record<(typeof PARAMS)[number], string>>;

export const NO_FILTERS: BoardParams = Object.fromEntries([...FILTERS, "page"].map((name) => [name, ""]));

export function boardHref({ project, heist }: Place, params: BoardParams = {}): string {
  const query = new URLSearchParams(PARAMS.flatMap((name) => (params[name] ? [[name, params[name]]] : [])));
  return `/p/${project}${heist ? `/h/${heist}` : ""}/board${query.size > 0 ? `?${query}` : ""}`;
}

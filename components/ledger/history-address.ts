export const HISTORY_PARAMS = ["finding", "person", "kind", "before", "after", "entry", "from", "to"] as const;

/** What a history keeps in its address. An empty value is the same as none. `from` and `to` fill in the pack's form. */
export type HistoryParams = Partial<Record<(typeof HISTORY_PARAMS)[number], string>>;

export type HistoryPlace = { project: string; heist?: string };

export function historyHref({ project, heist }: HistoryPlace, params: HistoryParams = {}): string {
  const given = Object.entries(params).filter(([, value]) => value);
  const page = heist ? `/p/${project}/h/${heist}/history` : `/p/${project}/history`;
  return given.length > 0 ? `${page}?${new URLSearchParams(given)}` : page;
}

/** The history from one entry back, with that entry marked. */
export const entryHref = (project: string, sequence: number) =>
  `${historyHref({ project }, { entry: String(sequence) })}#entries`;

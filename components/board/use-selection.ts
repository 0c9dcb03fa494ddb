import { useState } from "react";
import type { BoardView, FindingRow } from "@/lib/domain/findings/board-view";
import { isStanding } from "@/lib/domain/findings/finding";
import { type BoardParams, FILTERS } from "./board-address";

/** A finding with a request is decided alone, where the request can be read. */
export const isDecidable = (finding: FindingRow) => isStanding(finding) && !finding.tolerance && !finding.requested;

/** `more` if the filter selects more than can be decided at once. */
export type Matches = { rows: FindingRow[]; more: boolean };

/** A row out of sight counts as selected only while the filter that it was asked for by still holds. */
export function useSelection(groups: BoardView["groups"], params: BoardParams) {
  const filter = JSON.stringify(FILTERS.map((name) => params[name] || ""));
  const [ids, setIds] = useState<string[]>([]);
  const [held, hold] = useState<Matches & { filter: string }>();
  const matches = held?.filter === filter ? held : undefined;
  const shown = groups.flatMap(({ findings }) => findings);
  const offered = shown.filter(isDecidable);
  // Nobody seconds a proposal that is out of their sight.
  const unseen =
    matches?.rows.filter(({ id, awaitsSecond }) => !awaitsSecond && !shown.some((row) => row.id === id)) ?? [];
  const chosen = [...offered, ...unseen].filter(({ id }) => ids.includes(id));
  return {
    offered,
    matches,
    chosen,
    /** Nothing can be requested for a finding while a proposal about it waits for a second person. */
    requestable: chosen.filter(({ awaitsSecond }) => !awaitsSecond),
    has: (id: string) => ids.includes(id),
    toggle: (id: string) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    chooseShown: () => setIds(offered.map(({ id }) => id)),
    chooseMatches(found: Matches) {
      hold({ ...found, filter });
      setIds(found.rows.map(({ id }) => id));
    },
    clear() {
      hold(undefined);
      setIds([]);
    },
  };
}

export type Selection = ReturnType<typeof useSelection>;

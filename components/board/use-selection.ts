import { useState } from "react";
import type { BoardView, FindingRow } from "@/lib/domain/findings/board-view";
import { isStanding } from "@/lib/domain/findings/finding";

/** A finding with a request is decided alone, where the request can be read. */
export const isDecidable = (finding: FindingRow) => isStanding(finding) && !finding.tolerance && !finding.requested;

/** Only rows on the page count as selected, so that nothing out of sight is decided. */
export function useSelection(groups: BoardView["groups"]) {
  const [ids, setIds] = useState<string[]>([]);
  const offered = groups.flatMap(({ findings }) => findings.filter(isDecidable));
  return {
    offered,
    chosen: offered.filter(({ id }) => ids.includes(id)),
    has: (id: string) => ids.includes(id),
    toggle: (id: string) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    chooseAll: () => setIds(offered.map(({ id }) => id)),
    clear: () => setIds([]),
  };
}

export type Selection = ReturnType<typeof useSelection>;

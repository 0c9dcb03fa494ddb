import type { ActionResult } from "@/components/ui/action-result";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import { MOST_DECIDED_AT_ONCE } from "@/lib/domain/tolerance/tolerance";
import type { Place } from "./board-actions";
import { type BoardParams, FILTERS } from "./board-address";
import { isDecidable, type Matches } from "./use-selection";

/** The findings that a board's filters select and that can be decided together, on whichever page they are. */
export async function fetchMatches({ project, heist }: Place, params: BoardParams): Promise<ActionResult<Matches>> {
  const query = new URLSearchParams(FILTERS.map((name) => [name, params[name] ?? ""]));
  query.set("heist", heist ?? "");
  query.set("order", "board");
  query.set("limit", String(MOST_DECIDED_AT_ONCE));
  if (!params.status || params.status === "all") query.set("status", "blocking");
  // By id, since a finding that moves between two pages comes twice.
  const found = new Map<string, FindingRow>();
  do {
    const response = await fetch(`/api/v1/projects/${project}/findings?${query}`);
    if (!response.ok) return { ok: false, ...(await response.json()).error };
    const page: { findings: FindingRow[]; nextCursor: string | null } = await response.json();
    for (const row of page.findings.filter(isDecidable)) found.set(row.id, row);
    query.set("cursor", page.nextCursor ?? "");
  } while (query.get("cursor") && found.size <= MOST_DECIDED_AT_ONCE);
  const rows = [...found.values()];
  return { ok: true, value: { rows: rows.slice(0, MOST_DECIDED_AT_ONCE), more: rows.length > MOST_DECIDED_AT_ONCE } };
}

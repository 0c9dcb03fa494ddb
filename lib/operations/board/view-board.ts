import { z } from "zod";
import { countByGate, firstOfEachGate, isUnfiltered, pageOfIds, type Selection } from "@/lib/db/board-queries";
import { loadRows } from "@/lib/db/finding-rows";
import { loadFeatureChoices } from "@/lib/db/load-feature-names";
import { may } from "@/lib/domain/access";
import { BoardFilter, PageNumber } from "@/lib/domain/findings/board-filter";
import {
  type BoardView,
  type GateCount,
  ROWS_PER_PAGE,
  rowsPerGate,
  sizeOf,
  totalsOf,
} from "@/lib/domain/findings/board-view";
import { findingKey, numberInKey } from "@/lib/domain/findings/finding";
import { Slug } from "@/lib/domain/input";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { assignable } from "../findings/assign-finding";
import { findingDetail } from "../findings/finding-detail";
import { pageOfNotes } from "../notes/list-notes";
import { query, type Reading } from "../operation";
import { expiryRanges, pendingRequest, termsFor } from "../tolerance/pending-request";
import { selectionOf } from "./selection";

/** The first rows of every gate, or one page of the gate that was chosen. */
async function groupsOf({ tx, now }: Reading, selection: Selection, asked: number, all: GateCount[]) {
  const isNarrowed = !isUnfiltered({ ...selection, heistId: null });
  const counts = isNarrowed ? await countByGate(tx, selection) : all;
  const chosen = selection.gate ? counts[0] : undefined;
  // The last page may have emptied since its address was made.
  const page = chosen ? Math.min(asked, Math.ceil(sizeOf(chosen) / ROWS_PER_PAGE)) : 1;
  const ids = chosen
    ? await pageOfIds(tx, selection, page, ROWS_PER_PAGE)
    : await firstOfEachGate(tx, selection, counts, rowsPerGate(counts, isNarrowed));
  const rows = Map.groupBy(await loadRows(tx, ids, now), ({ returnTo }) => returnTo.gate);
  return { page, groups: counts.map((count) => ({ ...count, findings: rows.get(count.gate) ?? [] })) };
}

/** The baseline is on the project's board, but blocks nothing. */
async function totalsBesideBaseline(
  { tx, now, project: { id: projectId } }: Reading,
  heistId: Selection["heistId"],
  all: GateCount[],
) {
  const imported = !heistId && (await tx.feature.count({ where: { projectId, slug: BASELINE } })) > 0;
  const [debt] = imported ? await countByGate(tx, { projectId, now, feature: BASELINE }) : [];
  const rest = all.map((group) =>
    group.gate === debt?.gate
      ? { ...group, open: group.open - debt.open, tolerated: group.tolerated - debt.tolerated }
      : group,
  );
  return { totals: totalsOf(rest), baseline: imported ? (debt ? sizeOf(debt) : 0) : null };
}

async function openFinding(reading: Reading, key: string) {
  const number = numberInKey(key);
  if (number === null) return null;
  const where = { projectId_number: { projectId: reading.project.id, number } };
  const found = await reading.tx.finding.findUnique({ where, select: { id: true } });
  return found && findingDetail(reading, found.id);
}

export const BOARD_ADDRESS = BoardFilter.extend({
  page: PageNumber,
  notesPage: PageNumber,
  /** The key of the finding in the side panel. */
  finding: z.string().max(40).default(""),
});

/** All that the board page shows, from one moment. */
export const viewBoard = query({
  within: "project",
  allow: "read",
  input: BOARD_ADDRESS.extend({ project: Slug }),
  async run(reading, { page, notesPage, finding, ...filter }): Promise<BoardView> {
    const { tx, actor } = reading;
    const selection = await selectionOf(reading, filter);
    const { projectId, heistId } = selection;
    const waiting = await pendingRequest(reading, heistId ?? undefined);
    const all = await countByGate(tx, { projectId, heistId, now: reading.now });
    const terms = await termsFor(reading);
    return {
      ...(await totalsBesideBaseline(reading, heistId, all)),
      people: (await assignable(tx, projectId)).map(({ id, name }) => ({ id, name })),
      ...(await groupsOf(reading, selection, page, all)),
      notes: await pageOfNotes(tx, selection, notesPage),
      features: await loadFeatureChoices(tx, projectId),
      waiting: waiting && { key: findingKey(waiting.finding.number), second: waiting.request.motion !== null },
      finding: await openFinding(reading, finding),
      mayFile: may(actor, "file"),
      mayImport: may(actor, "check"),
      mayImportBaseline: may(actor, "baseline") && !heistId,
      terms,
      expiry: terms?.expiry ?? (await expiryRanges(reading)),
    };
  },
});

import { countByGate } from "@/lib/db/board-queries";
import { loadRows, toleranceView } from "@/lib/db/finding-rows";
import { loadCaptures } from "@/lib/db/load-acceptance";
import { loadFinding } from "@/lib/db/load-findings";
import { loadEntryResets } from "@/lib/db/load-resets";
import { type FindingDetail, HISTORY_KINDS, type HistoryEntry } from "@/lib/domain/findings/board-view";
import { isStanding, isTolerated } from "@/lib/domain/findings/finding";
import { isSelfChecked, movesFor, obstacleTo } from "@/lib/domain/findings/moves";
import { refuse } from "@/lib/domain/refusal";
import type { Reading } from "../operation";
import { attachedTo } from "../repositories/list-repositories";
import { scanHistory } from "../scans/scan-history";
import { newestGrant } from "../tolerance/end-tolerance";
import { proposalOf, requestToDecide } from "../tolerance/pending-request";

/** Everything about one finding, with what this reader may do to it. */
export async function findingDetail(reading: Reading, id: string): Promise<FindingDetail> {
  const { tx, now, project } = reading;
  const finding = await loadFinding(tx, id);
  const [row = refuse("not-found")] = await loadRows(tx, [id], now);
  const tolerated = isTolerated(finding, now);
  const [sameGate] = await countByGate(tx, { projectId: project.id, now, ...finding.returnTo });
  const entries = (await tx.ledgerEntry.findMany({
    where: { projectId: project.id, subjectId: id, kind: { in: [...HISTORY_KINDS] } },
    select: { sequence: true, kind: true, by: true, at: true, data: true },
    orderBy: { sequence: "asc" },
  })) as HistoryEntry[];
  const resetOf = await loadEntryResets(tx, project.id, entries);
  const history = entries.map((entry) => ({ ...entry, reset: resetOf(entry) }));
  return {
    ...row,
    evidence: finding.evidence,
    citesCode: finding.line !== null && (await attachedTo(tx, project.id)).length > 0,
    tolerance: tolerated ? await toleranceView(tx, await newestGrant(tx, id)) : null,
    captures: finding.source === "acceptance" ? await loadCaptures(tx, { findingIds: { has: id } }) : [],
    request: finding.request?.motion ? null : await requestToDecide(reading, finding),
    proposal: await proposalOf(reading, finding),
    needsSecond: finding.needsTwo && !project.workingAlone,
    othersBlocking: (sameGate?.open ?? 0) - Number(isStanding(finding) && !tolerated),
    history: [...history, ...(await scanHistory(tx, id))].sort((a, b) => a.sequence - b.sequence),
    comments: (await tx.findingComment.findMany({
      where: { findingId: id },
      omit: { findingId: true },
      orderBy: [{ at: "asc" }, { id: "asc" }],
    })) as FindingDetail["comments"],
    moves: movesFor(finding, now)
      // Nobody needs telling that someone else's request is not theirs to withdraw.
      .filter((move) => move !== "withdraw" || !obstacleTo(move, finding, reading))
      .map((move) => ({
        move,
        obstacle: obstacleTo(move, finding, reading),
        selfChecked: isSelfChecked(move, finding, reading),
      })),
  };
}

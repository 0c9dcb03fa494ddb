import type { HistoryEntry } from "@/lib/domain/findings/board-view";
import { isDecision, markFor, RESET_KINDS, type Reset, type ResetMark } from "@/lib/domain/people/reset-mark";
import type { Tx } from "./client";

type Decided = { projectId: string; decidedById: string | null; at: Date };

/** Tells for each of these decisions the reset that shows beside it. Resets are read from the ledger, which is chained. */
export async function loadResets(tx: Tx, decisions: readonly Decided[]): Promise<(one: Decided) => ResetMark | null> {
  const people = [...new Set(decisions.flatMap(({ decidedById }) => decidedById ?? []))];
  if (people.length === 0) return () => null;
  const projects = [...new Set(decisions.map(({ projectId }) => projectId))];
  const resets = await tx.$queryRaw<(Reset & { projectId: string; personId: string })[]>`
    SELECT reset.*, least((
      SELECT min(d."at") FROM "ToleranceDecision" d
      WHERE d."projectId" = reset."projectId" AND d."decidedById" = reset."personId" AND d."at" >= reset."at"
    ), (
      SELECT min(l."at") FROM "LedgerEntry" l
      WHERE l."projectId" = reset."projectId" AND l."by" ->> 'personId' = reset."personId" AND l."at" >= reset."at"
        AND (l."kind" = 'finding.proposed' OR (l."kind" LIKE 'finding.%' AND l."data" ->> 'seconds' IS NOT NULL))
    )) AS "firstDecisionAt"
    FROM (
      SELECT "projectId", "subjectId" AS "personId",
        coalesce(("data"->>'resetAt')::timestamptz, "at") AS "at",
        coalesce("data"->>'resetBy', "by"->>'name') AS "by"
      FROM "LedgerEntry"
      WHERE "subjectId" = ANY(${people}) AND "projectId" = ANY(${projects}) AND "kind" = ANY(${Object.values(RESET_KINDS)})
    ) reset`;
  return ({ projectId, decidedById, at }) =>
    markFor(
      resets.filter((reset) => reset.projectId === projectId && reset.personId === decidedById),
      at,
    );
}

/** The same for entries about findings. A token's count as its owner's, since whoever signs in can make one. */
export async function loadEntryResets(tx: Tx, projectId: string, entries: readonly HistoryEntry[]) {
  const decided = ({ by, at }: HistoryEntry) => ({ projectId, decidedById: by.personId, at });
  const resetOf = await loadResets(tx, entries.filter(isDecision).map(decided));
  return (entry: HistoryEntry) => (isDecision(entry) ? resetOf(decided(entry)) : null);
}

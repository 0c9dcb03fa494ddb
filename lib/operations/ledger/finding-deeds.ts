import { loadEntryResets } from "@/lib/db/load-resets";
import { findingEvents } from "@/lib/db/register-queries";
import type { HistoryEntry } from "@/lib/domain/findings/board-view";
import type { PackedAmendment, PackedDeed, PackedFinding } from "@/lib/domain/ledger/pack";
import type { PackScope } from "./pack-scope";

const CLOSINGS = { "finding.resolved": "resolved", "finding.refuted": "refuted", "finding.reopened": null } as const;
const KINDS = [...Object.keys(CLOSINGS), "finding.amended", "finding.proposed"];

type Event = HistoryEntry & { findingId: string };
type Placing = PackedAmendment["to"];

/** A scan changes the severity alone. */
const change = ({ data }: Event) => ({
  from: data.from ?? { severity: data.was },
  to: data.to ?? { severity: data.severity },
});

/** Tells for each finding what had been done to it by the period's end, and where that left it. */
export async function loadDeeds({ tx, projectId, during }: PackScope) {
  const events = await tx.$queryRaw<Event[]>`${findingEvents(projectId, KINDS)} ORDER BY "sequence"`;
  const resetOf = await loadEntryResets(tx, projectId, events);
  const byFinding = Map.groupBy(events, ({ findingId }) => findingId);
  const signed = (event: Event) => {
    const { at, by, data } = event;
    return { at, by, reason: data.reason ?? null, reset: resetOf(event) };
  };

  return (findingId: string) => {
    const own = byFinding.get(findingId) ?? [];
    function deed(event: Event): PackedDeed {
      const { seconds, selfChecked = false } = event.data;
      const first = seconds ? own.find(({ data }) => data.questionId === seconds) : undefined;
      return { ...signed(event), selfChecked, first: first ? signed(first) : null };
    }
    const last = own.findLast(({ kind, at }) => kind in CLOSINGS && at <= during.lte);
    const status = last && CLOSINGS[last.kind as keyof typeof CLOSINGS];
    const closed: PackedFinding["closed"] = last && status ? { status, ...deed(last) } : null;
    const amended = own.filter(({ kind }) => kind === "finding.amended");
    const [made, later] = [amended.filter(({ at }) => at <= during.lte), amended.filter(({ at }) => at > during.lte)];
    const amendments: PackedAmendment[] = made.map((event) => ({ ...change(event), ...deed(event) }));
    const undone: Placing[] = later.map((event) => change(event).from);
    return {
      closed,
      amendments,
      /** Left out where nothing has changed it since. */
      severity: amendments.at(-1)?.to.severity ?? undone.find(({ severity }) => severity)?.severity,
      returnTo: undone.find(({ returnTo }) => returnTo)?.returnTo,
    };
  };
}

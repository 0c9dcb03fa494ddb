import type { JsonObject } from "@/lib/domain/json";
import type { SealedTable } from "@/lib/domain/ledger/verification";
import type { Signature } from "@/lib/domain/signature";
import type { Tx } from "./client";
import type { SignedEvent } from "./ledger";
import { addToSeal, digestRow, loadSealable, newSeal, ROWS_AT_ONCE, SEALED } from "./sealed-tables";

type Digested = { table: SealedTable; rowId: string; columns: string; digest: string };

const ROWS_WRITTEN_AT_ONCE = 5000;

const LEDGER: Signature = { kind: "agent", id: "ledger", name: "ledger", personId: null };

/** Finds the event that tells of a row: the first that names it, or else what it belongs to. */
function tellerAmong(events: SignedEvent[]) {
  const naming = new Map<unknown, SignedEvent>();
  for (const event of events.toReversed()) {
    const { decisionId, recordId, questionId } = event.data ?? {};
    for (const id of [event.subjectId, decisionId, recordId, questionId]) if (id) naming.set(id, event);
  }
  return (projectId: string, { id, contractId, questionId, scanId, findingId, runId }: JsonObject) =>
    [id, contractId, questionId, scanId, findingId, runId]
      .map((key) => naming.get(key))
      .find((event) => event?.projectId === projectId);
}

async function writeSeals(tx: Tx, sealed: (Digested & { seal: string; position: number })[]): Promise<void> {
  for (let start = 0; start < sealed.length; start += ROWS_WRITTEN_AT_ONCE) {
    const rows = JSON.stringify(sealed.slice(start, start + ROWS_WRITTEN_AT_ONCE));
    await tx.$executeRaw`INSERT INTO "SealedRow" SELECT * FROM json_populate_recordset(NULL::"SealedRow", ${rows}::json)`;
  }
}

/**
 * Gives the events, each with the seal of the decisions, verdicts and signatures that it tells of. Triggers note those
 * rows, so none that this transaction wrote is left out. It runs before the chain's head is locked.
 */
export async function sealRows(tx: Tx, given: SignedEvent[]): Promise<SignedEvent[]> {
  const noted = await tx.$queryRaw<Pick<Digested, "table" | "rowId">[]>`
    DELETE FROM "RowToSeal" WHERE "transaction" = txid_current_if_assigned() RETURNING "table", "rowId"`;
  const events = [...given];
  const tellerOf = tellerAmong(events);
  function firstEvent(projectId: string): SignedEvent {
    const first = events.find((event) => event.projectId === projectId);
    if (first) return first;
    events.push({ projectId, kind: "ledger.sealed", by: LEDGER });
    return firstEvent(projectId);
  }

  const told: (Digested & { event: SignedEvent })[] = [];
  for (const [table, notes] of Map.groupBy(noted, (note) => note.table)) {
    for (let start = 0; start < notes.length; start += ROWS_AT_ONCE) {
      const ids = notes.slice(start, start + ROWS_AT_ONCE).map(({ rowId }) => rowId);
      for (const [rowId, { projectId, row }] of await loadSealable(tx, table, ids)) {
        const columns = (SEALED[table].columns ?? Object.keys(row)).join();
        const event = tellerOf(projectId, row) ?? firstEvent(projectId);
        told.push({ event, table, rowId, columns, digest: digestRow(row, columns) });
      }
    }
  }
  const seals = new Map<SignedEvent, string>();
  const sealed = [...Map.groupBy(told, (row) => row.event)].flatMap(([event, rows]) => {
    const seal = rows.reduce(addToSeal, newSeal()).digest("hex");
    seals.set(event, seal);
    return rows.map(({ event: _, ...row }, index) => ({ ...row, seal, position: index + 1 }));
  });
  await writeSeals(tx, sealed);
  return events.map((event) => ({ ...event, seal: seals.get(event) }));
}

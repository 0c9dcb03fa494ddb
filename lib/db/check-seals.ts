import type { Failure, SealedTable } from "@/lib/domain/ledger/verification";
import type { Tx } from "./client";
import type { LedgerEntry, SealedRow } from "./generated/client";
import { addToSeal, digestRow, isSealedTable, loadSealable, newSeal, ROWS_AT_ONCE, SEALED } from "./sealed-tables";

async function* pagesOfSealed(tx: Tx, seals: string[]) {
  for (let after = { seal: "", position: 0 }; ; ) {
    const page = await tx.$queryRaw<SealedRow[]>`
      SELECT * FROM "SealedRow" WHERE "seal" = ANY(${seals}) AND ("seal", "position") > (${after.seal}, ${after.position})
      ORDER BY "seal", "position" LIMIT ${ROWS_AT_ONCE}`;
    yield page;
    const last = page[ROWS_AT_ONCE - 1];
    if (!last) return;
    after = last;
  }
}

/** Compares the rows that these entries sealed with the rows as they are now. Gives the earliest entry's failure. */
export async function checkSeals(tx: Tx, projectId: string, entries: Pick<LedgerEntry, "sequence" | "seal">[]) {
  const sealing = new Map(
    entries.flatMap(({ sequence, seal }) => (seal === null ? [] : [[seal, { sequence, hash: newSeal() }] as const])),
  );
  const faults = new Map<string, Omit<Failure, "sequence">>();
  let rows = 0;
  for await (const page of pagesOfSealed(tx, [...sealing.keys()])) {
    rows += page.length;
    for (const sealed of page) addToSeal(sealing.get(sealed.seal)?.hash ?? newSeal(), sealed);
    for (const [table, own] of Map.groupBy(page, (sealed) => sealed.table)) {
      if (!isSealedTable(table)) continue;
      const found = await loadSealable(
        tx,
        table,
        own.map(({ rowId }) => rowId),
      );
      for (const { seal, rowId: id, columns, digest } of own) {
        const now = found.get(id);
        if (faults.has(seal) || (now?.projectId === projectId && digestRow(now.row, columns) === digest)) continue;
        faults.set(seal, { cause: now ? "row-changed" : "row-deleted", row: { table, id } });
      }
    }
  }
  for (const [seal, { sequence, hash }] of sealing) {
    const fault = hash.digest("hex") === seal ? faults.get(seal) : { cause: "seal-changed" as const };
    if (fault) return { rows, failure: { ...fault, sequence } };
  }
  return { rows, failure: null };
}

/** A decision, verdict or signature of the project that none of its entries vouches for. */
export async function findUnsealed(tx: Tx, projectId: string): Promise<Failure | null> {
  for (const [table, { key, owner, final = "true" }] of Object.entries(SEALED)) {
    const id = `concat_ws('/', ${key.map((column) => `r."${column}"`).join()})`;
    const [row] = await tx.$queryRawUnsafe<{ id: string }[]>(
      `SELECT ${id} AS "id" FROM "${table}" r ${owner} WHERE o."projectId" = $1 AND ${final} AND NOT EXISTS (
         SELECT FROM "SealedRow" s JOIN "LedgerEntry" e USING ("seal")
         WHERE s."table" = $2 AND s."rowId" = ${id} AND e."projectId" = $1)
       ORDER BY 1 LIMIT 1`,
      projectId,
      table,
    );
    if (row) return { cause: "row-inserted", sequence: null, row: { table: table as SealedTable, id: row.id } };
  }
  return null;
}

/** The gates read a finding's own `toleratedUntil`, so that must rest on a grant which nothing has ended. */
export async function findUnbacked(tx: Tx, projectId: string): Promise<Failure | null> {
  const [row] = await tx.$queryRaw<{ id: string }[]>`
    SELECT f."id" FROM "Finding" f WHERE f."projectId" = ${projectId} AND f."toleratedUntil" IS NOT NULL AND NOT EXISTS (
      SELECT FROM "ToleranceDecision" d
      WHERE d."findingId" = f."id" AND d."kind" = 'granted' AND d."expiresAt" >= f."toleratedUntil" AND NOT EXISTS (
        SELECT FROM "ToleranceDecision" ending WHERE ending."endsId" = d."id" AND ending."kind" IN ('granted', 'revoked', 'lapsed')))
    ORDER BY f."number" LIMIT 1`;
  return row ? { cause: "tolerance-unbacked", sequence: null, row: { table: "Finding", id: row.id } } : null;
}

import { createHash, type Hash } from "node:crypto";
import canonicalize from "canonicalize";
import type { JsonObject } from "@/lib/domain/json";
import type { SealedTable } from "@/lib/domain/ledger/verification";
import { sha256 } from "@/lib/domain/sha256";
import type { Tx } from "./client";

interface Sealed {
  /** As the table's `sealed` trigger names them. */
  key: string[];
  /** Joins the row, `r`, to an owner, `o`, that has a `projectId`. */
  owner: string;
  /** When the row will never change again, if not from the start. */
  final?: string;
  /** The columns that are sealed, where others go on changing. */
  columns?: string[];
}

const OF_FEATURE = `JOIN "Feature" o ON o."id" = r."featureId"`;
const OF_FINDING = `JOIN "Finding" o ON o."id" = r."findingId"`;
const OF_HEIST = `JOIN "Heist" o ON o."id" = r."heistId"`;
const OF_RUN = `JOIN "AcceptanceRun" a ON a."id" = r."runId" JOIN "Heist" o ON o."id" = a."heistId"`;

/** The tables whose rows the ledger vouches for. Each has a `sealed` trigger, but a question is noted by its answer's. */
export const SEALED: Record<SealedTable, Sealed> = {
  ToleranceDecision: { key: ["id"], owner: OF_FINDING },
  ToleranceRequest: { key: ["questionId"], owner: OF_FINDING },
  GateRecord: { key: ["id"], owner: OF_FEATURE },
  Audit: { key: ["id"], owner: OF_FEATURE, final: `r."closedAt" IS NOT NULL` },
  Contract: { key: ["id"], owner: OF_HEIST, final: `r."status" = 'signed'` },
  FeatureSigning: { key: ["contractId", "featureId"], owner: OF_FEATURE },
  Answer: {
    key: ["questionId", "version"],
    owner: `JOIN "Question" q ON q."id" = r."questionId" JOIN "Heist" o ON o."id" = q."heistId"`,
  },
  Question: {
    key: ["id"],
    owner: OF_HEIST,
    final: `EXISTS (SELECT FROM "Answer" WHERE "questionId" = r."id")`,
    columns: ["id", "heistId", "audience", "kind", "content", "subject"],
  },
  AcceptanceRun: { key: ["id"], owner: OF_HEIST, final: `r."verdict" IS NOT NULL` },
  AcceptanceStep: { key: ["runId", "name"], owner: OF_RUN, final: `r."endedAt" IS NOT NULL` },
  AcceptanceReport: { key: ["runId", "step", "repository"], owner: OF_RUN },
  Scan: { key: ["id"], owner: OF_FEATURE },
  ScanChange: { key: ["findingId", "scanId", "kind"], owner: OF_FINDING },
};

export const isSealedTable = (table: string): table is SealedTable => Object.hasOwn(SEALED, table);

export const ROWS_AT_ONCE = 500;

/** The rows that exist among these, by id. */
export async function loadSealable(tx: Tx, table: SealedTable, ids: string[]) {
  const { key, owner } = SEALED[table];
  const match = key.map((column, index) => `r."${column}"::text = split_part(wanted, '/', ${index + 1})`).join(" AND ");
  const rows = await tx.$queryRawUnsafe<{ id: string; projectId: string; row: JsonObject }[]>(
    `SELECT wanted AS "id", o."projectId", to_jsonb(r) AS "row"
     FROM unnest($1::text[]) wanted JOIN "${table}" r ON ${match} ${owner}`,
    ids,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** SHA-256 of these columns of the row, as canonical JSON. */
export function digestRow(row: JsonObject, columns: string): string {
  return sha256(canonicalize(Object.fromEntries(columns.split(",").map((name) => [name, row[name]]))) ?? "");
}

/** A seal is the SHA-256 of one line for each of its rows. */
export const newSeal = () => createHash("sha256");

export function addToSeal(seal: Hash, { table, rowId, digest }: { table: string; rowId: string; digest: string }) {
  return seal.update(`${table} ${rowId} ${digest}\n`);
}

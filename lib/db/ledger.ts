import canonicalize from "canonicalize";
import type { JsonObject } from "@/lib/domain/json";
import { sha256 } from "@/lib/domain/sha256";
import type { Signature } from "@/lib/domain/signature";
import type { Catalogue } from "@/lib/i18n/catalogues";
import type { Tx } from "./client";

export const LEDGER_CHANNEL = "sekisho_ledger";
export const FIRST_HASH = "0".repeat(64);

type Sentences = Catalogue["ledger"]["kinds"];

/** Such as `finding.filed`. To add a kind, give it a sentence under `kinds` in each language's ledger.json. */
export type LedgerKind = { [Area in keyof Sentences]: `${Area}.${keyof Sentences[Area] & string}` }[keyof Sentences];

export interface LedgerEvent {
  kind: LedgerKind;
  heistId?: string | null;
  subjectId?: string | null;
  data?: JsonObject;
}

export type SignedEvent = LedgerEvent & { projectId: string; by: Signature; seal?: string };

interface Hashed {
  projectId: string;
  sequence: number;
  at: Date;
  kind: string;
  by: unknown;
  heistId: string | null;
  subjectId: string | null;
  data: unknown;
  seal: string | null;
}

/** SHA-256 of the hash before it, followed by the entry as canonical JSON (RFC 8785). */
export function hashEntry(previousHash: string, entry: Hashed): string {
  const { projectId, sequence, at, kind, by, heistId, subjectId, data, seal } = entry;
  const content = { projectId, sequence, at: at.toISOString(), kind, by, heistId, subjectId, data };
  return sha256(previousHash + canonicalize(seal === null ? content : { ...content, seal }));
}

/** Call it last in a transaction: every writer in the project waits for the chain's head until the commit. */
export async function appendToLedger(tx: Tx, events: SignedEvent[], at: Date): Promise<void> {
  for (const [projectId, own] of Map.groupBy(events, (event) => event.projectId)) {
    const [head] = await tx.$queryRaw<[{ sequence: number; hash: string }]>`
      INSERT INTO "LedgerHead" AS head VALUES (${projectId}, 0, ${FIRST_HASH})
      ON CONFLICT ("projectId") DO UPDATE SET "sequence" = head."sequence"
      RETURNING "sequence", "hash"`;
    let { sequence, hash } = head;
    const rows = own.map(({ kind, by, heistId = null, subjectId = null, data = {}, seal = null }) => {
      const entry = { projectId, sequence: ++sequence, at, kind, by, heistId, subjectId, data, seal };
      const previousHash = hash;
      hash = hashEntry(previousHash, entry);
      return { ...entry, previousHash, hash };
    });
    await tx.$executeRaw`
      WITH added AS (
        INSERT INTO "LedgerEntry" SELECT * FROM json_populate_recordset(NULL::"LedgerEntry", ${JSON.stringify(rows)}::json)
      ), moved AS (UPDATE "LedgerHead" SET "sequence" = ${sequence}, "hash" = ${hash} WHERE "projectId" = ${projectId})
      SELECT pg_notify(${LEDGER_CHANNEL}, ${`${projectId} ${sequence}`})`;
  }
}

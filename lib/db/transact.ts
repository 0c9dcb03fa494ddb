import { db, readDb, type Tx } from "./client";
import { POOL_WAIT_MS } from "./connection";
import { appendToLedger, type SignedEvent } from "./ledger";
import { markOutage } from "./outage";
import { type HeldRun, holdRun, queueRun } from "./run-queue";
import { sealRows } from "./seal-rows";

export interface Writing {
  tx: Tx;
  now: Date;
  /** Adds to the ledger, which is written last. */
  append(event: SignedEvent): void;
  startRun(runId: string): void;
}

export interface Delivery {
  /** Given by a caller that runs the agents itself. It is called after the commit. Without it, a worker runs them. */
  onHeld?: (run: HeldRun) => void;
  /** Called within an operation's transaction, once access is checked and before any lock is taken. */
  opening?: (writing: Writing) => Promise<void>;
  /** Called within it too, if its value is the operation's last word. */
  closing?: (writing: Writing, value: unknown) => Promise<void>;
}

const LIMITS = { maxWait: POOL_WAIT_MS, timeout: 30_000 };
/** For work that reads all that a project has on record. */
export const WHOLE_PROJECT_TIMEOUT = 600_000;

/** One transaction: the work, its jobs and its ledger entries commit together or not at all. */
export async function transact<T>(
  work: (writing: Writing) => Promise<T>,
  { onHeld }: Delivery = {},
  timeout = LIMITS.timeout,
): Promise<T> {
  const held: HeldRun[] = [];
  const value = await db()
    .$transaction(
      async (tx) => {
        const events: SignedEvent[] = [];
        const runIds: string[] = [];
        const now = new Date();
        const result = await work({
          tx,
          now,
          append: (event) => events.push(event),
          startRun: (id) => runIds.push(id),
        });
        for (const runId of runIds) {
          if (onHeld) held.push(...(await holdRun(tx, runId)));
          else await queueRun(tx, runId);
        }
        await appendToLedger(tx, await sealRows(tx, events), now);
        return result;
      },
      { ...LIMITS, timeout },
    )
    .catch(markOutage);
  for (const run of held) onHeld?.(run);
  return value;
}

/** Several reads that see one moment. */
export function snapshot<T>(read: (tx: Tx) => Promise<T>, timeout = LIMITS.timeout): Promise<T> {
  return readDb()
    .$transaction(read, { ...LIMITS, timeout })
    .catch(markOutage);
}

/** Seals the rows that a migration found already there. */
export async function sealEarlierRows(): Promise<void> {
  const adopt = ({ tx }: Writing) =>
    tx.$executeRaw`UPDATE "RowToSeal" SET "transaction" = txid_current() WHERE "transaction" = 0`;
  await transact(adopt, {}, WHOLE_PROJECT_TIMEOUT);
}

import { randomBytes } from "node:crypto";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLocalPostgres } from "@/bin/postgres/local-postgres.mjs";
import { stopSignals } from "@/bin/system/run-program.mjs";
import { closeDb } from "@/lib/db/client";
import { migrate } from "@/lib/db/migrate";
import { createDatabase } from "@/test/databases";

export type Figures = Record<string, number>;

export interface Bench {
  /** Scratch space, and the data folder of this part's own Postgres. */
  folder: string;
  /** Signs the sessions of every server that this part starts. */
  secret: string;
  /** A new, migrated database, which `db()` and the operations in this process use from then on. Gives its URL. */
  database(): Promise<string>;
  /** Runs when the part ends, however it ends, the latest first. */
  defer(undo: () => unknown): void;
}

/** Points `db()` and the operations in this process at a database. */
export async function switchDatabase(url: string): Promise<void> {
  await closeDb();
  process.env.DATABASE_URL = url;
}

/** Gives `work` a throw-away Postgres with the durability of a real installation, and leaves nothing behind. */
export async function withBench<T>(work: (bench: Bench) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "sekisho-bench-"));
  // Under root, Postgres runs as another account.
  chmodSync(folder, 0o711);
  const undos: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })];
  let cleared: Promise<void> | undefined;
  const undoAll = async () => {
    for (const undo of undos.toReversed()) await Promise.resolve().then(undo).catch(console.error);
  };
  const clear = () => (cleared ??= undoAll());
  const interrupt = () => clear().then(() => process.exit(130));
  for (const name of stopSignals) process.on(name, interrupt);
  try {
    const postgres = await openLocalPostgres(folder);
    undos.push(postgres.close, closeDb);
    const secret = randomBytes(32).toString("hex");
    Object.assign(process.env, { SEKISHO_SECRET: secret, SEKISHO_GIT_STORE: join(folder, "repositories") });
    async function database() {
      const { url } = await createDatabase(postgres.url);
      await migrate(url);
      await switchDatabase(url);
      return url;
    }
    return await work({ folder, secret, database, defer: (undo) => undos.push(undo) });
  } finally {
    await clear();
    for (const name of stopSignals) process.off(name, interrupt);
  }
}

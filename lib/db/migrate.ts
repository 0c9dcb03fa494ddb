import { randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { sha256 } from "@/lib/domain/sha256";

/** The database and this release do not fit together. The message is one sentence for whoever runs the server. */
export class MigrationError extends Error {
  override name = "MigrationError";
}

type Migration = { name: string; sql: string; checksum: string };
type Applied = { name: string; checksum: string; finished: boolean };

// Prisma's own lock and table, so that its command line and this runner can be used on one database.
const advisoryLock = 72707369;
const historyTable = `
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" TIMESTAMPTZ,
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" TIMESTAMPTZ,
    "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;

/** Gives `work` a connection of its own, during which no other process migrates the database. */
export async function withSchemaHeld<T>(databaseUrl: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: databaseUrl });
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on("error", () => {});
  await client.connect();
  try {
    await client.query("SELECT pg_advisory_lock($1)", [advisoryLock]);
    return await work(client);
  } finally {
    // Ending the connection frees the lock and rolls back whatever failed.
    await client.end();
  }
}

/** Applies the migrations that the database lacks, each whole or not at all, and gives their names. */
export async function migrate(databaseUrl: string, folder?: string): Promise<string[]> {
  const migrations = await readMigrations(folder);
  return withSchemaHeld(databaseUrl, async (client) => {
    await createHistory(client);
    const { pending } = splitByHistory(await readHistory(client), migrations);
    for (const migration of pending) {
      await client.query("BEGIN");
      await applyMigration(client, migration, "COMMIT");
    }
    return pending.map(({ name }) => name);
  });
}

export const createHistory = (client: pg.Client) => client.query(historyTable);

export async function readHistory(client: pg.Client): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM "_prisma_migrations" WHERE rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return rows;
}

/** Refuses a history that this release did not make. */
export function splitByHistory(history: Applied[], migrations: Migration[]) {
  checkHistory(history, migrations);
  const applied = migrations.filter(({ name }) => history.some((done) => done.name === name));
  return { applied, pending: migrations.filter((migration) => !applied.includes(migration)) };
}

export async function readMigrations(folder = "prisma/migrations"): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const sql = await readFile(join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: sha256(sql) };
    }),
  );
}

function checkHistory(history: Applied[], migrations: Migration[]): void {
  for (const { name, checksum, finished } of history) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new MigrationError(
        `The database is from a newer release of Sekisho (it has the migration ${name}, which this one does not know): upgrade Sekisho, or restore an older backup.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new MigrationError(
        `The database was made with a different version of the migration ${name}: run the release that made it, or use another database.`,
      );
    }
    if (!finished) {
      throw new MigrationError(
        `The migration ${name} was left half done in this database: restore a backup, or settle it with "prisma migrate resolve".`,
      );
    }
  }
}

/** Within the caller's transaction, which it may also end. */
export async function applyMigration(
  client: pg.Client,
  { name, sql, checksum }: Migration,
  end?: "COMMIT",
): Promise<void> {
  try {
    await client.query(sql);
    await client.query(
      `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    if (end) await client.query(end);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new MigrationError(`The migration ${name} failed and was undone: ${reason}.`, { cause });
  }
}

import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import copy from "pg-copy-streams";

// Postgres's own COPY text, which every version writes and reads alike. The schema comes from the migrations.

export interface CopiedTable {
  name: string;
  columns: string[];
}

const quote = pg.escapeIdentifier;
const target = ({ name, columns }: CopiedTable) => `${quote(name)} (${columns.map(quote).join()})`;
const fileOf = (folder: string, { name }: CopiedTable) => join(folder, `${name}.copy`);

/** A server's own time limits and date format would cut a copy short or garble it. */
export async function beginCopying(client: pg.Client, mode: "READ ONLY" | "READ WRITE"): Promise<void> {
  await client.query(`
    SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0; SET DateStyle = ISO; SET TimeZone = UTC;
    BEGIN ISOLATION LEVEL REPEATABLE READ ${mode}`);
}

export async function listTables(client: pg.Client): Promise<CopiedTable[]> {
  const { rows } = await client.query<CopiedTable>(`
    SELECT relname AS name, array(
      SELECT attname::text FROM pg_attribute
      WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns
    FROM pg_class c WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema())) ORDER BY 1`);
  return rows;
}

export async function copyOut(client: pg.Client, tables: CopiedTable[], folder: string): Promise<void> {
  for (const table of tables) {
    await pipeline(client.query(copy.to(`COPY ${target(table)} TO STDOUT`)), createWriteStream(fileOf(folder, table)));
  }
}

/** Where each counter stands. Read after the rows, so that none is behind them. */
export async function readSequences(client: pg.Client, tables: CopiedTable[]) {
  const { rows } = await client.query<{ name: string; value: string }>(
    `SELECT s.relname AS name, pg_sequence_last_value(s.oid)::text AS value
     FROM pg_class s JOIN pg_depend d ON d.objid = s.oid AND d.classid = 'pg_class'::regclass
     WHERE s.relkind = 'S' AND d.refobjid = ANY($1::regclass[])`,
    [tables.map(({ name }) => quote(name))],
  );
  return rows.filter(({ value }) => value !== null);
}

/** Needs no superuser: the tables' owner may switch its triggers off, and drop its constraints and add them again. */
export async function copyIn(
  client: pg.Client,
  { tables, sequences }: { tables: CopiedTable[]; sequences: { name: string; value: string }[] },
  folder: string,
): Promise<void> {
  const names = tables.map(({ name }) => quote(name));
  // Foreign keys run in circles, and older rows may break a check that was added as NOT VALID.
  const { rows: constraints } = await client.query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS table, conname AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE conrelid = ANY($1::regclass[]) AND (contype = 'f' OR NOT convalidated)`,
    [names],
  );
  for (const { table, name } of constraints) await client.query(`ALTER TABLE ${table} DROP CONSTRAINT ${quote(name)}`);
  for (const name of names) await client.query(`ALTER TABLE ${name} DISABLE TRIGGER USER; TRUNCATE ${name}`);
  for (const table of tables) {
    await pipeline(
      createReadStream(fileOf(folder, table)),
      client.query(copy.from(`COPY ${target(table)} FROM STDIN`)),
    );
  }
  for (const name of names) await client.query(`ALTER TABLE ${name} ENABLE TRIGGER USER; ANALYZE ${name}`);
  for (const { table, name, definition } of constraints) {
    await client.query(`ALTER TABLE ${table} ADD CONSTRAINT ${quote(name)} ${definition}`);
  }
  for (const { name, value } of sequences) await client.query("SELECT setval($1, $2)", [quote(name), value]);
}

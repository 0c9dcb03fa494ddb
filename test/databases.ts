import { randomBytes } from "node:crypto";
import pg from "pg";

/** Runs SQL on a connection of its own, and gives the rows. */
export async function query(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A new database on the server at `serverUrl`: empty, or a copy of `template`. */
export async function createDatabase(serverUrl: string, template = "template0") {
  const name = `test_${randomBytes(8).toString("hex")}`;
  await query(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return { name, url: new URL(`/${name}`, serverUrl).href };
}

import { createHash } from "node:crypto";
import { expect, inject, test } from "vitest";
import { createDatabase, query } from "@/test/databases";
import { scratch } from "@/test/scratch";
import { migrate } from "./migrate";

function release(migrations) {
  const files = Object.entries(migrations).map(([name, sql]) => [`${name}/migration.sql`, sql]);
  return scratch({ "migration_lock.toml": 'provider = "postgresql"', ...Object.fromEntries(files) });
}

const emptyDatabase = async () => (await createDatabase(inject("postgres").url)).url;
const first = { "001_a": "CREATE TABLE a (id int);" };
const second = { ...first, "002_b": "ALTER TABLE a ADD b int; INSERT INTO a VALUES (1, 2);" };

test("applies what is missing, in order, and records each file's checksum", async () => {
  const url = await emptyDatabase();
  expect(await migrate(url, release(first))).toEqual(["001_a"]);
  expect(await migrate(url, release(second))).toEqual(["002_b"]);
  expect(await migrate(url, release(second))).toEqual([]);
  expect(await query(url, "SELECT * FROM a")).toEqual([{ id: 1, b: 2 }]);
  expect(await query(url, "SELECT checksum FROM _prisma_migrations WHERE migration_name = '001_a'")).toEqual([
    { checksum: createHash("sha256").update(first["001_a"]).digest("hex") },
  ]);
});

test("several servers starting at once apply each migration once", async () => {
  const url = await emptyDatabase();
  const folder = release(second);
  const applied = await Promise.all(Array.from({ length: 5 }, () => migrate(url, folder)));
  expect(applied.flat()).toEqual(["001_a", "002_b"]);
});

test("a migration that fails leaves nothing of itself, and can be applied once mended", async () => {
  const url = await emptyDatabase();
  const broken = release({ ...first, "002_b": "ALTER TABLE a ADD b int; SELECT 1 / 0;" });
  await expect(migrate(url, broken)).rejects.toThrow("The migration 002_b failed and was undone: division by zero.");
  expect(await migrate(url, release(second))).toEqual(["002_b"]);
});

test("refuses a database from a newer release before changing it", async () => {
  const url = await emptyDatabase();
  await migrate(url, release(second));
  const older = release({ ...first, "001_c": "CREATE TABLE c (id int);" });
  await expect(migrate(url, older)).rejects.toThrow(/newer release.*002_b/);
  expect(await query(url, "SELECT to_regclass('c') AS c")).toEqual([{ c: null }]);
});

test("refuses a migration that has changed since it was applied", async () => {
  const url = await emptyDatabase();
  await migrate(url, release(first));
  const edited = release({ "001_a": "CREATE TABLE a (id bigint);" });
  await expect(migrate(url, edited)).rejects.toThrow("different version of the migration 001_a");
});

test("refuses a migration that another tool left half done", async () => {
  const url = await emptyDatabase();
  await migrate(url, release(first));
  await query(url, "UPDATE _prisma_migrations SET finished_at = NULL");
  await expect(migrate(url, release(first))).rejects.toThrow("001_a was left half done");
});

test("this release's own migrations are all applied to the tests' database", async () => {
  expect(await migrate(process.env.DATABASE_URL)).toEqual([]);
  expect(await query(process.env.DATABASE_URL, "SELECT 1 FROM _prisma_migrations")).not.toEqual([]);
});

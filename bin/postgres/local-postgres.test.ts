import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { query } from "@/test/databases";
import { scratch } from "@/test/scratch";
import { openLocalPostgres } from "./local-postgres.mjs";

async function open(folder) {
  const postgres = await openLocalPostgres(folder, { durable: false });
  onTestFinished(postgres.close);
  return postgres;
}

test("commands share one server, in a private folder, and the last to leave stops it", async () => {
  const folder = scratch();
  const [first, second] = await Promise.all([open(folder), open(folder)]);
  expect(second.url).toBe(first.url);
  await first.close();
  expect(await query(second.url, "SHOW server_encoding")).toEqual([{ server_encoding: "UTF8" }]);
  await expect(query(second.url.replace(/:\w+@/, ":wrong@"), "SELECT 1")).rejects.toThrow("password");
  await second.close();
  expect(second.isRunning()).toBe(false);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test("a copy of a running data folder gets a server of its own", async () => {
  const [folder, copy] = [scratch(), scratch()];
  const original = await open(folder);
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.includes("/run/") });
  const copied = await open(copy);
  expect(copied.url).not.toBe(original.url);
  await copied.close();
  expect(original.isRunning()).toBe(true);
});

test("starts after a power cut, when the old process id belongs to a stranger", async () => {
  const folder = scratch();
  const pidFile = join(folder, "postgres/postmaster.pid");
  const before = await open(folder);
  await query(before.url, "CREATE TABLE kept AS SELECT 1 AS one");
  const left = readFileSync(pidFile, "utf8");
  await before.close();
  writeFileSync(pidFile, left.replace(/^\d+/, String(process.pid)));
  expect(await query((await open(folder)).url, "SELECT * FROM kept")).toEqual([{ one: 1 }]);
});

test("a lost password is reported, and not replaced", async () => {
  const folder = scratch();
  await (await open(folder)).close();
  rmSync(join(folder, "postgres-password"));
  await expect(open(folder)).rejects.toThrow("postgres-password is missing");
});

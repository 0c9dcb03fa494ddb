import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { startCommand } from "@/e2e/support/command";
import { readArchive } from "@/lib/cli/backup/archive";
import { db } from "@/lib/db/client";
import { version } from "@/package.json";
import { scratch } from "../scratch";
import { filesOf, SECRET } from "./dump";
import { makeEveryRecord } from "./every-record";
import { readEverything } from "./read-everything";

vi.mock("next/headers", () => import("../request-scope"));

const TRANSIENT = {
  SetupLink: "gone once there is an admin",
  RateCount: "counts for minutes",
  IdempotencyKey: "kept for a day",
  RowToSeal: "emptied by the transaction that fills it",
};

function namingThisMachine(folder: string): string[] {
  const names = [homedir(), process.cwd(), dirname(process.execPath), hostname()];
  const telling = names.filter((name) => !["/", "localhost", "/usr/bin"].includes(name));
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => {
      const words = readFileSync(join(parentPath, name), "utf8").split(/[^\w/.-]+/);
      const found = (one: string) => words.some((word) => word === one || word.startsWith(`${one}/`));
      return telling.filter(found).map((one) => `${name}: ${one}`);
    });
}

test(`makes the dump of ${version}`, async () => {
  const [data, unpacked] = [scratch(), scratch()];
  Object.assign(process.env, { SEKISHO_SECRET: SECRET, SEKISHO_GIT_STORE: join(data, "repositories") });
  const facts = await makeEveryRecord();

  const file = join(data, "backup.tar.gz");
  const env = { DATABASE_URL: process.env.DATABASE_URL, SEKISHO_SECRET: SECRET, SEKISHO_DATA_DIR: data };
  expect(await startCommand(["backup", file], env).ended).toMatchObject({ code: 0 });
  const { tables } = await readArchive(file, unpacked);
  const isEmpty = (name: string) => statSync(join(unpacked, "tables", `${name}.copy`)).size === 0;
  const empty = tables.map(({ name }) => name).filter((name) => !(name in TRANSIENT) && isEmpty(name));

  // Whoever restores the dump has only Sekisho's copies of the repositories.
  for (const { location } of await db().repository.findMany()) rmSync(location, { recursive: true });
  const { replies, faults } = await readEverything(facts);
  const unread = Object.keys(replies).filter((id) => replies[id].succeeded === 0);
  const wrong = { empty, unread, faults, traces: namingThisMachine(unpacked) };
  expect(wrong).toEqual({ empty: [], unread: [], faults: [], traces: [] });
  expect(statSync(file).size).toBeLessThan(300_000);

  copyFileSync(file, filesOf(version).backup);
  writeFileSync(filesOf(version).facts, `${JSON.stringify({ ...facts, replies }, null, 2)}\n`);
});

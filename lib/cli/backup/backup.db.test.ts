import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { create, extract } from "tar";
import { expect, inject, test, vi } from "vitest";
import { startCommand } from "@/e2e/support/command";
import { FIRST_HASH, hashEntry } from "@/lib/db/ledger";
import { migrate } from "@/lib/db/migrate";
import { unwrap } from "@/lib/domain/refusal";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { fanOut } from "@/lib/operations/notifications/fan-out";
import { attach } from "@/test/attach";
import { createDatabase, query } from "@/test/databases";
import { startHeist } from "@/test/grilling";
import { withChannels } from "@/test/notifying";
import { makeRecordScene } from "@/test/record-scene";
import { scratch } from "@/test/scratch";
import { readArchive } from "./archive";

vi.setConfig({ testTimeout: 300_000 });

/** A new installation on an external database, whose account owns that database and is no superuser. */
async function installation() {
  const server = inject("postgres").url;
  const { name, url } = await createDatabase(server);
  await query(server, `CREATE ROLE ${name} LOGIN PASSWORD 'owner'; ALTER DATABASE ${name} OWNER TO ${name}`);
  const DATABASE_URL = Object.assign(new URL(url), { username: name, password: "owner" }).href;
  return { DATABASE_URL, SEKISHO_SECRET: process.env.SEKISHO_SECRET, SEKISHO_DATA_DIR: scratch() };
}

const sekisho = (env, ...args: string[]) => startCommand(args, env).ended;
const tablesOf = async (url: string) =>
  (await query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")).map(
    ({ tablename }) => tablename,
  );

async function contents(url: string) {
  const rows = {};
  for (const table of await tablesOf(url)) {
    if (table !== "_prisma_migrations")
      rows[table] = await query(url, `SELECT to_jsonb(t) FROM "${table}" t ORDER BY 1`);
  }
  const rules = await query(
    url,
    `SELECT conname || pg_get_constraintdef(oid) AS rule FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype = 'f'
    UNION ALL SELECT tgrelid::regclass || tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`,
  );
  return {
    rows,
    rules,
    counters: await query(
      url,
      "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'public' ORDER BY 1",
    ),
  };
}

/** This test file's own database, as the command line sees it. */
function source() {
  const data = scratch();
  vi.stubEnv("SEKISHO_GIT_STORE", join(data, "repositories"));
  const { DATABASE_URL, SEKISHO_SECRET } = process.env;
  return { env: { DATABASE_URL, SEKISHO_SECRET, SEKISHO_DATA_DIR: data }, file: join(scratch(), "backup.tar.gz") };
}

test("a restored backup has the same rows, rules, commits and waiting work, and verifies with the same head", async () => {
  const { env, file } = source();
  const s = await makeRecordScene();
  const shop = await attach(s, "shop", { "README.md": "Tabs\tand \\N and 日本語" });
  const commit = shop.git("rev-parse", "HEAD").trim();
  rmSync(shop.path, { recursive: true });
  mkdirSync(join(env.SEKISHO_DATA_DIR, "repositories/lent"), { recursive: true });
  const waiting = await startHeist();
  await waiting.reply();
  const notified = await withChannels(s);
  const returnTo = { feature: s.feature, gate: 8 };
  unwrap(await fileFinding(s.don, { project: s.project, title: "Late", severity: "low", evidence: "Seen.", returnTo }));
  await fanOut();
  await query(env.DATABASE_URL, "CREATE TABLE another_programs (id int)");
  expect(await sekisho(env, "backup", file)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("SEKISHO_SECRET"),
  });
  await query(env.DATABASE_URL, "DROP TABLE another_programs");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await sekisho(env, "backup", file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already exists"),
  });

  const target = await installation();
  const { code, stdout, stderr } = await sekisho(target, "restore", file);
  const { entries, head } = await s.verify();
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toContain(`${s.project}: intact, entry ${entries}, head ${head}`);
  const restored = await contents(target.DATABASE_URL);
  expect(restored).toEqual(await contents(env.DATABASE_URL));
  expect(
    await query(target.DATABASE_URL, `SELECT "webhookId" FROM "Notification" WHERE status = 'waiting'`),
  ).toContainEqual({ webhookId: notified.hook.address.webhookId });
  expect(await query(target.DATABASE_URL, "SELECT data FROM pgboss.job")).toContainEqual({
    data: { runId: (await waiting.liveRun()).id },
  });
  const stores = join(target.SEKISHO_DATA_DIR, "repositories");
  const [store, ...others] = readdirSync(stores);
  expect(others).toEqual([]);
  expect(execFileSync("git", ["--git-dir", join(stores, store), "show", `${commit}:README.md`]).toString()).toContain(
    "日本語",
  );

  expect(await sekisho(target, "restore", file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect(await contents(target.DATABASE_URL)).toEqual(restored);
});

test("a backup made while others write is of one moment", async () => {
  const { env, file } = source();
  const s = await makeRecordScene();
  const backup = startCommand(["backup", file], env);
  for (let count = 0; backup.isRunning(); count++) await s.scan(count % 2 ? [] : [{ code: "eval(input)" }]);
  expect((await backup.ended).code).toBe(0);
  const { code, stdout, stderr } = await sekisho(
    { ...(await installation()), SEKISHO_SECRET: "another" },
    "restore",
    file,
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining(`${s.project}: intact`)]);
  expect(stderr).toContain("not the secret that the backup was made under");
});

test("a damaged file is refused, and leaves the database empty", async () => {
  const { env, file } = source();
  await sekisho(env, "backup", file);
  const whole = readFileSync(file);
  const folder = scratch();
  const damaged = join(folder, "damaged");
  const flipped = (place: number) => whole.with(place, whole.at(place) ^ 1);
  for (const bytes of [flipped(whole.length >> 1), flipped(-6), whole.subarray(0, -1), "Not a backup", ""]) {
    writeFileSync(damaged, bytes);
    await expect(readArchive(damaged, scratch())).rejects.toThrow("is damaged");
  }

  const cwd = scratch();
  await extract({ file, cwd });
  appendFileSync(join(cwd, "tables/User.copy"), "x");
  await create({ file: damaged, cwd, gzip: true }, readdirSync(cwd));
  const target = await installation();
  expect(await sekisho(target, "restore", damaged)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("checksums"),
  });
  expect([await tablesOf(target.DATABASE_URL), readdirSync(target.SEKISHO_DATA_DIR)]).toEqual([[], []]);
});

test("an older release's data is backed up as it is, and is migrated and sealed when it is restored", async () => {
  const release = scratch();
  for (const name of readdirSync("prisma/migrations").filter((one) => one < "0012")) {
    cpSync(join("prisma/migrations", name), join(release, name), { recursive: true });
  }
  const old = await installation();
  await migrate(old.DATABASE_URL, release);
  const entry = {
    projectId: "p",
    sequence: 1,
    at: new Date(0),
    kind: "project.created",
    by: {},
    heistId: null,
    subjectId: null,
    data: {},
    seal: null,
  };
  const hash = hashEntry(FIRST_HASH, entry);
  await query(
    old.DATABASE_URL,
    `
    INSERT INTO "User" (id, email, name, "passwordHash", "createdAt") VALUES ('u', 'a@example.test', 'A', '', now());
    INSERT INTO "Project" (id, slug, name, language, "createdAt") VALUES ('p', 'old', 'Old', 'en', now());
    INSERT INTO "Heist" (id, "projectId", slug, title, objective, phase, status, "donId", "createdAt") VALUES ('h', 'p', 'h', 'H', 'O', 'build', 'active', 'u', now());
    INSERT INTO "Feature" (id, "projectId", "heistId", slug, title, side, "createdAt") VALUES ('f', 'p', 'h', 'f', 'F', 'both', now());
    INSERT INTO "GateRecord" (id, "featureId", gate, kind, "by", text, at) VALUES ('g', 'f', 1, 'met', '{}', 'Seen.', now());
    INSERT INTO "LedgerEntry" VALUES ('p', 1, 'epoch', 'project.created', '{}', NULL, NULL, '{}', '${FIRST_HASH}', '${hash}');
    INSERT INTO "LedgerHead" VALUES ('p', 1, '${hash}')`,
  );
  const file = join(scratch(), "old.tar.gz");
  expect((await sekisho(old, "backup", file)).stdout).toContain(`old: entry 1, head ${hash}`);
  expect(await tablesOf(old.DATABASE_URL)).not.toContain("SealedRow");

  const target = await installation();
  expect((await sekisho(target, "restore", file)).stdout).toMatch(/Later migrations applied.*\nold: intact, entry 2,/);
  expect(await migrate(target.DATABASE_URL)).toEqual([]);
  expect(await query(target.DATABASE_URL, `SELECT "rowId" FROM "SealedRow"`)).toEqual([{ rowId: "g" }]);
});

test("a backup of the wrong data folder makes nothing", async () => {
  const folder = scratch();
  const ended = await sekisho({ SEKISHO_DATA_DIR: join(folder, "typo") }, "backup", join(folder, "backup.tar.gz"));
  expect([ended.code, ended.stderr]).toEqual([1, expect.stringContaining("holds no database")]);
  expect(existsSync(join(folder, "typo"))).toBe(false);
});

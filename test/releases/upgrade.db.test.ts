import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, inject, test, vi } from "vitest";
import { startCommand } from "@/e2e/support/command";
import { workRun } from "@/lib/agents/work-run";
import { readArchive } from "@/lib/cli/backup/archive";
import { closeDb, db } from "@/lib/db/client";
import { beginCopying, copyOut } from "@/lib/db/copy-tables";
import { migrate, withSchemaHeld } from "@/lib/db/migrate";
import { unwrap } from "@/lib/domain/refusal";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { findModel, openModel } from "@/lib/operations/models/stored-model";
import { checkPassword } from "@/lib/operations/people/check-password";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { signingKey } from "@/lib/signing-key";
import { createDatabase, query } from "../databases";
import { rest } from "../rest";
import { scratch } from "../scratch";
import { setClock } from "../set-clock";
import { filesOf, LOGIN, MODEL_KEY, releases, SECRET } from "./dump";
import { readEverything } from "./read-everything";

vi.mock("next/headers", () => import("../request-scope"));
vi.setConfig({ testTimeout: 600_000 });
afterEach(async () => {
  await closeDb();
  vi.unstubAllEnvs();
});

/** Tables, and columns as `Table.column`, that an upgrade may rewrite, each with what is checked instead. */
const REWRITTEN = {
  LedgerHead: "sealing older rows adds entries, and the recorded head must be in the chain",
};

const TEN_YEARS = 3653 * 86_400_000;

/** Restores a release's backup with the real command, and points this process at the result. */
async function upgrade(release: string) {
  const { backup, facts } = filesOf(release);
  const { url } = await createDatabase(inject("postgres").url);
  const env = { DATABASE_URL: url, SEKISHO_SECRET: SECRET, SEKISHO_DATA_DIR: scratch() };
  expect(await startCommand(["restore", backup], env).ended).toMatchObject({ code: 0, stderr: "" });
  expect(await migrate(url), "migrations that the restore left out").toEqual([]);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.stubEnv("SEKISHO_GIT_STORE", join(env.SEKISHO_DATA_DIR, "repositories"));
  const folder = scratch();
  return { url, folder, manifest: await readArchive(backup, folder), facts: JSON.parse(readFileSync(facts, "utf8")) };
}

/** The dump's rows that the database no longer holds, value for value. It may hold more rows and more columns. */
async function lostRows({ url, folder, manifest }) {
  const rowsIn = (place, name) =>
    readFileSync(join(place, `${name}.copy`), "utf8")
      .split("\n")
      .slice(0, -1);
  const now = scratch();
  const lost = [];
  await withSchemaHeld(url, async (client) => {
    await beginCopying(client, "READ ONLY");
    for (const { name, columns } of manifest.tables.filter(({ name }) => !(name in REWRITTEN))) {
      const isKept = (_, place) => !(`${name}.${columns[place]}` in REWRITTEN);
      await copyOut(client, [{ name, columns: columns.filter(isKept) }], now);
      const held = new Set(rowsIn(now, name));
      const dumped = rowsIn(join(folder, "tables"), name).map((row) => row.split("\t").filter(isKept).join("\t"));
      lost.push(...dumped.filter((row) => !held.has(row)).map((row) => `${name}: ${row}`));
    }
  });
  return lost;
}

function shortfalls(then, now) {
  return Object.entries(then).flatMap(([route, counts]) =>
    Object.entries(counts)
      .map(([place, count]) => ({ route, place, was: count, is: now[route]?.[place] ?? 0 }))
      .filter(({ was, is }) => is < was),
  );
}

test("there is a dump to upgrade", () => expect(releases()).toContain("0.1.0"));

test.each(releases())("a database of %s loses nothing in the upgrade, and work goes on", async (release) => {
  const upgraded = await upgrade(release);
  const { url, manifest, facts } = upgraded;
  const { userId, pending, writer, waitingRunId } = facts;
  expect(await lostRows(upgraded)).toEqual([]);
  const jobs = await query(url, "SELECT data FROM pgboss.job WHERE state = 'created'");
  expect(jobs).toEqual(expect.arrayContaining(manifest.jobs.map(({ data }) => ({ data }))));
  expect(jobs).toContainEqual({ data: { runId: waitingRunId } });

  // Tolerances, invitations and claims run out, so the replies are compared as of the day of the dump.
  setClock(manifest.madeAt);
  const { replies, faults } = await readEverything(facts);
  expect(faults).toEqual([]);
  expect(shortfalls(facts.replies, replies)).toEqual([]);

  vi.setSystemTime(Date.parse(manifest.madeAt) + TEN_YEARS);
  expect(unwrap(await checkPassword(LOGIN)).id).toBe(userId);
  expect(openModel(await findModel(db(), facts.modelId))).toMatchObject({ apiKey: MODEL_KEY });
  expect(signingKey().fingerprint).toBe(manifest.fingerprint);

  const don = { userId: pending.donId };
  const { project, heist, questionId } = pending;
  const asked = async () => unwrap(await readQuestion(don, { project, heist })).question;
  const { id, options } = await asked();
  expect(id).toBe(questionId);
  unwrap(await answerQuestion(don, { questionId, optionId: options[0].id }));
  expect((await asked())?.id).not.toBe(questionId);

  await workRun(waitingRunId);
  expect(await db().agentRun.findUnique({ where: { id: waitingRunId } })).toMatchObject({ status: "accepted" });

  const finding = { title: "移行後の指摘", severity: "low", evidence: "Seen." };
  const returnTo = { feature: writer.feature, gate: 8 };
  const filed = await rest(writer, "POST", `/projects/${writer.project}/findings`, { ...finding, returnTo });
  expect(filed.status).toBe(201);
  expect(await (await rest(writer, "GET", `/findings/${(await filed.json()).id}`)).text()).toContain(finding.title);

  for (const { slug, hash, sequence } of manifest.heads) {
    const { failure, entries } = unwrap(await verifyLedger({ userId }, { project: slug, head: hash }));
    expect(failure, slug).toBeNull();
    expect(entries).toBeGreaterThanOrEqual(sequence + Number([project, writer.project].includes(slug)));
  }
});

/** Takes a migration's work out of a full database, runs it again, and reads what it filled in. */
async function backfilled(url: string, migration: string, undo: string, read: string) {
  const sql = readFileSync(`prisma/migrations/${migration}/migration.sql`, "utf8");
  return withSchemaHeld(url, async (client) => {
    await client.query(`BEGIN; ${undo}; ${sql}`);
    const { rows } = await client.query(read);
    await client.query("ROLLBACK");
    return rows;
  });
}

test("migrations 0026 and 0028 fill in, for existing rows, what the operations write for new ones", async () => {
  const { url } = await upgrade("0.1.0");
  const writers = `DROP TABLE "FormerReturn" CASCADE; DROP FUNCTION note_former_return CASCADE;
    ALTER TABLE "FeatureBranch" DROP COLUMN "baseBy" CASCADE`;
  for (const read of [
    `SELECT "findingId", "featureId" FROM "FormerReturn" ORDER BY 1, 2`,
    `SELECT "featureId", "baseBy" FROM "FeatureBranch" WHERE "baseBy" IS NOT NULL ORDER BY 1`,
  ]) {
    const written = await query(url, read);
    expect(written).not.toEqual([]);
    expect(await backfilled(url, "0026_writers", writers, read)).toEqual(written);
  }

  const tables = ["Question", "ScanChange", "ToleranceRequest"];
  const sealed = await query(url, `SELECT "table", "rowId" FROM "SealedRow" WHERE "table" = ANY($1) ORDER BY 1, 2`, [
    tables,
  ]);
  expect([...new Set(sealed.map(({ table }) => table))]).toEqual(tables);
  const seals = `DROP TRIGGER "sealed" ON "ScanChange"; DROP TRIGGER "sealed" ON "ToleranceRequest";
    DROP FUNCTION note_question_for_seal CASCADE`;
  const noted = `SELECT "table", "rowId" FROM "RowToSeal" WHERE "transaction" = 0 ORDER BY 1, 2`;
  expect(await backfilled(url, "0028_seal_changes_and_questions", seals, noted)).toEqual(sealed);
});

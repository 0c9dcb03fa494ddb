import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type pg from "pg";
import { LaunchError, say } from "@/bin/system/launch-error.mjs";
import { beginCopying, copyIn, listTables } from "@/lib/db/copy-tables";
import { applyMigration, createHistory, readMigrations, splitByHistory, withSchemaHeld } from "@/lib/db/migrate";
import { runQueue } from "@/lib/db/run-queue";
import { snapshot, WHOLE_PROJECT_TIMEOUT } from "@/lib/db/transact";
import { verifyChain } from "@/lib/db/verify-chain";
import { env } from "@/lib/env";
import { describeFailure } from "@/lib/i18n/describe-failure";
import { translator } from "@/lib/i18n/translator";
import { signingKey } from "@/lib/signing-key";
import { checkFile } from "../check-file";
import { migrateInstallation, sayingWhy, withInstallation } from "../installation";
import { launchEnv } from "../launch-env";
import { readArchive, withStaging } from "./archive";
import { lastingIn } from "./git-stores";
import type { Manifest } from "./manifest";

async function checkEmpty(client: pg.Client): Promise<void> {
  const remedy =
    "A restore overwrites nothing: give it a new SEKISHO_DATA_DIR, and an empty database if you set DATABASE_URL.";
  if ((await listTables(client)).length > 0) throw new LaunchError(`The database is not empty. ${remedy}`);
  if ((await lastingIn(env.gitStore)).length > 0) throw new LaunchError(`${env.gitStore} is not empty. ${remedy}`);
}

/** One transaction builds the schema as it was, loads the rows and applies the later migrations. */
async function load(client: pg.Client, manifest: Manifest, folder: string): Promise<void> {
  const { applied, pending } = splitByHistory(manifest.migrations, await readMigrations());
  await beginCopying(client, "READ WRITE");
  await createHistory(client);
  for (const migration of applied) await applyMigration(client, migration);
  await copyIn(client, manifest, join(folder, "tables"));
  for (const migration of pending) await applyMigration(client, migration);
  // These numbers were another server's, and a transaction here could come to share one.
  await client.query(`DELETE FROM "RowToSeal" WHERE "transaction" <> 0`);

  const stores = await lastingIn(join(folder, "repositories"));
  try {
    await mkdir(env.gitStore, { recursive: true, mode: 0o700 });
    for (const name of stores) await rename(join(folder, "repositories", name), join(env.gitStore, name));
    await client.query("COMMIT");
  } catch (error) {
    for (const name of stores) await rm(join(env.gitStore, name), { recursive: true, force: true });
    throw error;
  }
  const later = pending.length > 0 ? ` Later migrations applied: ${pending.length}.` : "";
  console.log(`Restored the backup of ${manifest.madeAt}.${later}`);
}

async function verifyAll({ heads }: Manifest): Promise<boolean> {
  let intact = true;
  for (const { projectId, slug, hash } of heads) {
    const { failure, entries, head } = await snapshot((tx) => verifyChain(tx, projectId, hash), WHOLE_PROJECT_TIMEOUT);
    const state = failure
      ? `NOT INTACT. ${describeFailure(translator("en"), failure)}`
      : `intact, entry ${entries}, head ${head}`;
    console.log(`${slug}: ${state}`);
    intact &&= !failure;
  }
  return intact;
}

/** Exit 0 once it is restored and every ledger verifies, and 2 if it is restored but one does not. */
export function restore(file: string): Promise<number> {
  checkFile(file);
  const secretGiven = launchEnv.secret !== null;
  return withInstallation(async () => {
    const data = dirname(env.gitStore);
    await mkdir(data, { recursive: true, mode: 0o700 });
    const manifest = await sayingWhy("the backup, and nothing was restored", () =>
      withSchemaHeld(env.databaseUrl, async (client) => {
        await checkEmpty(client);
        return withStaging(data, async (folder) => {
          const read = await readArchive(file, folder);
          await load(client, read, folder);
          return read;
        });
      }),
    );
    await migrateInstallation();
    for (const { id, queue, group, data } of manifest.jobs) {
      await (await runQueue()).send(queue, data, { id, ...(group && { group: { id: group } }) });
    }
    if (manifest.fingerprint !== signingKey().fingerprint) {
      const remedy = secretGiven ? "Set SEKISHO_SECRET to that one" : `Copy that one to ${join(data, "secret")}`;
      say(
        `This is not the secret that the backup was made under. ${remedy} before you start Sekisho. Without it, stored keys and credentials must be entered again, and evidence packs get a new fingerprint.`,
      );
    }
    return (await verifyAll(manifest)) ? 0 : 2;
  });
}

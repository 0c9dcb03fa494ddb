import { mkdirSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { openLocalPostgres } from "@/bin/postgres/local-postgres.mjs";
import { dataFolder, isRoot, packageRoot } from "@/bin/system/folders.mjs";
import { LaunchError } from "@/bin/system/launch-error.mjs";
import { secretFile } from "@/bin/system/secret-file.mjs";
import { closeDb } from "@/lib/db/client";
import { MigrationError, migrate } from "@/lib/db/migrate";
import { sealEarlierRows } from "@/lib/db/transact";
import { env } from "@/lib/env";
import { checkDatabase } from "./check-database";
import { keepPostgres } from "./keep-postgres";
import { launchEnv } from "./launch-env";

export type Installation = {
  /** Null where the environment gives all that it would hold. */
  folder: string | null;
  database: string;
  /** Resolves with a sentence if the data folder's Postgres dies and will not start. Someone else's server is not watched. */
  lost: Promise<string>;
};

/** Gives `work` the database and the secret through `env`, and afterwards stops whatever was started for it. */
export async function withInstallation<T>(work: (installation: Installation) => Promise<T>): Promise<T> {
  const { databaseUrl, secret } = launchEnv;
  const path = dataFolder();
  const folder = databaseUrl && secret ? null : path;
  // Prompts and migrations are read from the working directory.
  process.chdir(packageRoot);
  // Root's folder can be passed through but not listed, since Postgres runs under another account.
  if (folder) mkdirSync(folder, { recursive: true, mode: isRoot ? 0o711 : 0o700 });
  launchEnv.provide("SEKISHO_SECRET", secret ?? secretFile(join(path, "secret")));
  launchEnv.provide("SEKISHO_GIT_STORE", join(path, "repositories"));

  async function workOn(database: Installation["database"], lost: Installation["lost"]) {
    try {
      return await work({ folder, database, lost });
    } finally {
      await closeDb();
    }
  }

  if (databaseUrl) return workOn(await checkDatabase(databaseUrl), new Promise(() => {}));

  const postgres = await openLocalPostgres(path);
  launchEnv.provide("DATABASE_URL", postgres.url);
  const { lost, release } = keepPostgres(postgres);
  try {
    return await workOn(postgres.description, lost);
  } finally {
    await release();
    await postgres.close();
  }
}

export function migrateInstallation(): Promise<void> {
  return sayingWhy("to be set up", async () => {
    await migrate(env.databaseUrl);
    await sealEarlierRows();
  });
}

/** Turns what the database refuses into one sentence. */
export async function sayingWhy<T>(attempt: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof MigrationError) throw new LaunchError(error.message);
    if (error instanceof pg.DatabaseError) throw new LaunchError(`The database refused ${attempt}: ${error.message}.`);
    throw error;
  }
}

import { existsSync, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type pg from "pg";
import { dataFolder } from "@/bin/system/folders.mjs";
import { LaunchError, say } from "@/bin/system/launch-error.mjs";
import { beginCopying, copyOut, listTables, readSequences } from "@/lib/db/copy-tables";
import { readHistory, readMigrations, splitByHistory, withSchemaHeld } from "@/lib/db/migrate";
import { env } from "@/lib/env";
import { signingKey } from "@/lib/signing-key";
import { sayingWhy, withInstallation } from "../installation";
import { launchEnv } from "../launch-env";
import { withStaging, writeArchive } from "./archive";
import { copyStores, lastingIn } from "./git-stores";
import { FORMAT, type Manifest } from "./manifest";

/** A job that some process holds goes where it would have gone if that process had died. */
async function readJobs(client: pg.Client): Promise<Manifest["jobs"]> {
  const { rows } = await client.query("SELECT FROM pg_tables WHERE schemaname = 'pgboss' AND tablename = 'job'");
  if (rows.length === 0) return [];
  const jobs = await client.query(`
    SELECT id, coalesce(dead_letter, name) AS queue, group_id AS "group", data FROM pgboss.job
    WHERE state IN ('created', 'retry', 'active') AND jsonb_typeof(data) = 'object' ORDER BY created_on`);
  return jobs.rows;
}

/** Everything is read from one moment, and no writer waits for it. The database is not migrated. */
async function copyDatabase(client: pg.Client, folder: string) {
  await beginCopying(client, "READ ONLY");
  const present = await listTables(client);
  if (!present.some(({ name }) => name === "LedgerHead")) {
    throw new LaunchError("This database holds nothing of Sekisho's: check SEKISHO_DATA_DIR and DATABASE_URL.");
  }
  const madeAt = new Date().toISOString();
  const migrations = await readHistory(client);
  const { applied } = splitByHistory(migrations, await readMigrations());
  // Another program's tables in the same schema are none of ours.
  const tables = present.filter(({ name }) => applied.some(({ sql }) => sql.includes(`"${name}"`)));
  await mkdir(folder);
  await copyOut(client, tables, folder);
  const { rows: heads } = await client.query<Manifest["heads"][number]>(
    `SELECT "projectId", "slug", "sequence", "hash" FROM "LedgerHead" JOIN "Project" ON "id" = "projectId" ORDER BY "slug"`,
  );
  return {
    madeAt,
    migrations,
    tables,
    heads,
    sequences: await readSequences(client, tables),
    jobs: await readJobs(client),
  };
}

export async function backup(file: string): Promise<void> {
  if (existsSync(file)) throw new LaunchError(`${file} already exists: give the backup a new name.`);
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw new LaunchError(`There is no folder ${dirname(file)} to write the backup in.`);
  }
  const data = dataFolder();
  if (!launchEnv.databaseUrl && !existsSync(join(data, "postgres"))) {
    throw new LaunchError(`${data} holds no database: check SEKISHO_DATA_DIR and DATABASE_URL.`);
  }
  const secret = launchEnv.secret ? "the value of SEKISHO_SECRET" : join(data, "secret");
  if (!launchEnv.secret && !existsSync(secret)) {
    throw new LaunchError(`${secret} is missing: run the backup with the server's SEKISHO_DATA_DIR or SEKISHO_SECRET.`);
  }

  await withInstallation(() =>
    withStaging(dirname(file), async (folder) => {
      const database = await sayingWhy("to be read", () =>
        withSchemaHeld(env.databaseUrl, (client) => copyDatabase(client, join(folder, "tables"))),
      );
      // After the database, so that every commit which a row names is there.
      await copyStores(env.gitStore, join(folder, "repositories"));
      const stores = (await lastingIn(join(folder, "repositories"))).filter((name) => name.endsWith(".git"));
      await writeArchive(folder, { format: FORMAT, fingerprint: signingKey().fingerprint, ...database }, file);
      console.log(`Wrote ${file}. Projects: ${database.heads.length}. Copies of repositories: ${stores.length}.`);
      for (const { slug, sequence, hash } of database.heads) console.log(`${slug}: entry ${sequence}, head ${hash}`);
    }),
  );
  say(`The secret is not in the backup. Keep ${secret} too, somewhere else.`);
}

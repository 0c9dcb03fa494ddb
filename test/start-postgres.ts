import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { openLocalPostgres } from "../bin/postgres/local-postgres.mjs";
import { ensureGenerated } from "../bin/setup/generate.mjs";
import { packageRoot } from "../bin/system/folders.mjs";
import { migrate } from "../lib/db/migrate";
import { cleanEnvironment } from "./clean-environment";
import { createDatabase } from "./databases";

declare module "vitest" {
  interface ProvidedContext {
    postgres: { url: string; template: string };
  }
}

/** One throw-away Postgres for the run, with a migrated template that each test file copies. */
export async function setup(project: TestProject) {
  cleanEnvironment(process.env);
  await ensureGenerated();
  const folder = mkdtempSync(join(tmpdir(), "sekisho-test-"));
  // Also covers a run that is interrupted: Postgres ends itself once its files are gone.
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const postgres = await openLocalPostgres(folder, { durable: false });
  try {
    const template = await createDatabase(postgres.url);
    await migrate(template.url, join(packageRoot, "prisma/migrations"));
    project.provide("postgres", { url: postgres.url, template: template.name });
  } catch (error) {
    await postgres.close();
    throw error;
  }
  return postgres.close;
}

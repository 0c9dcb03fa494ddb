import { randomBytes } from "node:crypto";
import { afterAll, inject } from "vitest";
import { createDatabase } from "./databases";

const { url, template } = inject("postgres");
process.env.DATABASE_URL = (await createDatabase(url, template)).url;
process.env.SEKISHO_SECRET = randomBytes(32).toString("hex");

afterAll(async () => {
  const { closeDb } = await import("@/lib/db/client");
  await closeDb();
});

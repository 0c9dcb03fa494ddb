// What only the command line reads from the environment, and what it provides there for `env` and the web process.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "@/bin/system/folders.mjs";

/** Next reads these files in the web process, so the launcher must see the same settings. The environment wins. */
export function loadEnvFiles(): void {
  const files = [".env.local", ".env"].map((name) => join(packageRoot, name));
  for (const file of files.filter(existsSync)) process.loadEnvFile(file);
}

const read = (name: string): string | null => process.env[name]?.trim() || null;

export const launchEnv = {
  get host() {
    return read("HOST");
  },
  get port() {
    return read("PORT");
  },
  get databaseUrl() {
    return read("DATABASE_URL");
  },
  get secret() {
    return read("SEKISHO_SECRET");
  },
  get all() {
    return process.env;
  },
  provide(name: "DATABASE_URL" | "SEKISHO_SECRET" | "SEKISHO_GIT_STORE", value: string): void {
    process.env[name] = value;
  },
};

import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.js";

// The scenes need a running test, so the dump is made by one that no other run includes.
export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    projects: undefined,
    include: ["test/releases/make-dump.ts"],
    globalSetup: ["test/start-postgres.ts"],
    setupFiles: ["test/setup.ts", "test/setup-database.ts"],
    testTimeout: 600_000,
  },
});

import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const sources = "{app,bench,bin,components,lib,prisma,test}/**";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    // The default leaves a core free, which on two cores runs one file at a time.
    maxWorkers: "100%",
    // Generous, since no test measures time and the machine may be busy.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // These import "next/server" and the like without an extension, which Node alone does not resolve.
    server: { deps: { inline: ["next-auth", "next-intl"] } },
    setupFiles: ["test/setup.ts"],
    projects: [
      {
        extends: true,
        test: { name: "unit", include: [`${sources}/*.test.{ts,tsx}`], exclude: ["**/*.db.test.*"] },
      },
      {
        extends: true,
        test: {
          name: "db",
          include: [`${sources}/*.db.test.{ts,tsx}`],
          globalSetup: ["test/start-postgres.ts"],
          setupFiles: ["test/setup-database.ts"],
        },
      },
    ],
  },
});

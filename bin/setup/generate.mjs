import { runStep, tool } from "../system/run-program.mjs";
import { ensureMade } from "./step.mjs";

/** Writes the Prisma client, if the schema has changed. */
export function ensureGenerated() {
  const inputs = ["prisma/schema.prisma", "prisma.config.ts", "package-lock.json"];
  return ensureMade({ name: "generate", inputs, output: "lib/db/generated/client.ts" }, () =>
    runStep("generate its database client", process.execPath, [tool("prisma"), "generate"], {
      // Prisma would download its schema engine, which generating never runs. Naming any file stops that.
      env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
    }),
  );
}

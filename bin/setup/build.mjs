import { say } from "../system/launch-error.mjs";
import { runStep, tool } from "../system/run-program.mjs";
import { ensureGenerated } from "./generate.mjs";
import { ensureMade, refuseWhileServing } from "./step.mjs";

const inputs = [
  ...[
    "app",
    "components",
    "lib",
    "public",
    "instrumentation.ts",
    "instrumentation-client.ts",
    "proxy.ts",
    "prisma/schema.prisma",
  ],
  ...["next.config.js", "postcss.config.mjs", "tsconfig.json", "package-lock.json", "bin/system/find-browser.mjs"],
];

/** Builds the web app, if any of its sources has changed. */
export async function ensureBuilt() {
  await ensureGenerated();
  await ensureMade({ name: "build", inputs, output: ".next/BUILD_ID" }, async () => {
    refuseWhileServing();
    say("Building…");
    // Nothing may be read from a database while building: the build outlives it.
    const { DATABASE_URL, SEKISHO_SECRET, ...env } = process.env;
    await runStep("be built", process.execPath, [tool("next"), "build"], { env: { ...env, NODE_ENV: "production" } });
  });
}

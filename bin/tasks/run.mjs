// The package's scripts, other than those that serve. Each does its own set-up, so it works on a fresh clone.
import { ensureBuilt } from "../setup/build.mjs";
import { ensureBundled } from "../setup/bundle.mjs";
import { ensureGenerated } from "../setup/generate.mjs";
import { launch } from "../setup/launch.mjs";
import { LaunchError } from "../system/launch-error.mjs";
import { runTool } from "../system/run-program.mjs";
import { bench } from "./bench.mjs";
import { ensureBrowser } from "./browser.mjs";
import { test } from "./test.mjs";

const [name = "", ...args] = process.argv.slice(2);

/** @type {Record<string, () => Promise<number>>} */
const tasks = {
  test,
  bench: () => bench(args),
  "release-dump": () => runTool("vitest", ["run", "--config", "test/releases/vitest.config.ts"], { NODE_ENV: "test" }),
  async generate() {
    await ensureGenerated();
    return 0;
  },
  async build() {
    await ensureBundled();
    await ensureBuilt();
    return 0;
  },
  async check() {
    await ensureGenerated();
    const codes = [
      await runTool("biome", ["check", "--error-on-warnings"]),
      await runTool("next", ["typegen"]),
      await runTool("tsc", []),
      await runTool("depcruise", ["app", "bench", "bin", "components", "lib"]),
      await runTool("knip", ["--no-progress", "--treat-config-hints-as-errors"]),
    ];
    return codes.every((code) => code === 0) ? 0 : 1;
  },
  async e2e() {
    await ensureBrowser();
    return runTool("playwright", ["test", ...args]);
  },
};

await launch(async () => {
  const task = tasks[name];
  if (!task) throw new LaunchError(`There is no task "${name}": choose one of ${Object.keys(tasks).join(", ")}.`);
  return task();
});

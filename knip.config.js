/** @type {import("knip").KnipConfig} */
export default {
  // Started by path rather than imported: by npm's scripts, as a child process, or as what esbuild bundles.
  entry: [
    "bin/tasks/run.mjs",
    "bin/{supervisor,web-server}.mjs",
    "lib/cli/main.ts",
    "bench/{main.ts,harness/heap-probe.mjs}",
  ],
  // Sample programs and repositories that tests copy and run.
  ignore: ["**/fixtures/**"],
  // The project depends on `playwright`, which holds the runner, and knip looks for `@playwright/test`.
  playwright: { config: ["playwright.config.ts"] },
  vitest: { config: ["vitest.config.js", "test/releases/vitest.config.ts"] },
  ignoreDependencies: [
    // Run from bin/tasks/run.mjs.
    "@biomejs/biome",
    "dependency-cruiser",
    // test/sarif-schema.ts reads its copy of the schema by path.
    "@microsoft/jest-sarif",
  ],
  // A program of the system, with which tests make a certificate.
  ignoreBinaries: ["openssl"],
};

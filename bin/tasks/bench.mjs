import { join, resolve } from "node:path";
import { ensureBuilt } from "../setup/build.mjs";
import { ensureBundled } from "../setup/bundle.mjs";
import { packageRoot, stateFolder } from "../system/folders.mjs";
import { runProgram } from "../system/run-program.mjs";

/**
 * The launcher's modules find the package from where they lie.
 * @type {import("esbuild").Plugin}
 */
const leaveLauncherInPlace = {
  name: "leave-launcher-in-place",
  setup(build) {
    build.onResolve({ filter: /\/bin\/.*\.mjs$/ }, ({ path, resolveDir }) => ({
      path: path.startsWith("@/") ? join(packageRoot, path.slice(2)) : resolve(resolveDir, path),
      external: true,
    }));
  },
};

/**
 * Runs the benchmarks against the production build.
 * @param {string[]} args
 */
export async function bench(args) {
  await ensureBundled();
  await ensureBuilt();
  const { build } = await import("esbuild");
  const outfile = join(stateFolder, "bench.mjs");
  await build({
    absWorkingDir: packageRoot,
    entryPoints: ["bench/main.ts"],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    sourcemap: true,
    logLevel: "error",
    plugins: [leaveLauncherInPlace],
  });
  const flags = ["--enable-source-maps", "--expose-gc"];
  return (await runProgram(process.execPath, [...flags, outfile, ...args], { stdio: "inherit" })).code;
}

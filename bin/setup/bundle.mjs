import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isCheckout, packageRoot } from "../system/folders.mjs";
import { LaunchError } from "../system/launch-error.mjs";
import { ensureGenerated } from "./generate.mjs";
import { runtimePackages } from "./runtime-packages.mjs";
import { ensureMade, isServing } from "./step.mjs";

const inputs = ["lib", "prisma/schema.prisma", "package-lock.json", "tsconfig.json", "bin/setup/bundle.mjs"];

/** Bundles the command line into `dist`, in pieces, so that a command loads only what it uses. */
export async function ensureBundled() {
  if (!isCheckout && !existsSync(join(packageRoot, "dist/main.js"))) {
    throw new LaunchError(
      'This package was never built, since npm did not run its "prepare" script: allow that, or install a tarball from "npm pack".',
    );
  }
  await ensureGenerated();
  await ensureMade({ name: "bundle", inputs, output: "dist/main.js" }, async () => {
    const { build } = await import("esbuild");
    const outdir = join(packageRoot, "dist");
    // Pieces are named by their content, and a running server may yet load an old one.
    if (!isServing()) rmSync(outdir, { recursive: true, force: true });
    await build({
      absWorkingDir: packageRoot,
      entryPoints: ["lib/cli/main.ts"],
      outdir,
      bundle: true,
      splitting: true,
      platform: "node",
      format: "esm",
      target: "node22",
      logLevel: "error",
      external: runtimePackages(),
      banner: {
        js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
      },
      plugins: [leaveLauncherOut],
    }).catch(() => {
      throw new LaunchError("Sekisho could not build its command line; the cause is printed above.");
    });
  });
}

/**
 * The launcher's modules find the package from where they lie, and are loaded already.
 * @type {import("esbuild").Plugin}
 */
const leaveLauncherOut = {
  name: "leave-launcher-out",
  setup(build) {
    build.onResolve({ filter: /^@\/bin\// }, ({ path }) => ({ path: path.replace("@", ".."), external: true }));
  },
};

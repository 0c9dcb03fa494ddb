import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const packageRoot = resolve(fileURLToPath(new URL("../..", import.meta.url)));

/** False for an installed package, which comes built, has no sources, and may be read-only. */
export const isCheckout = existsSync(join(packageRoot, "lib"));

/** The web app as it is packed: its build, and the part of Next that serves it. */
export const packedFolder = join(packageRoot, ".packed");

/** What this copy of the package remembers about its own install and build. */
export const stateFolder = join(packageRoot, ".cache");

export const isRoot = process.getuid?.() === 0;

/**
 * Resolves a path that the user gave. npm runs this package's scripts in its root, wherever they were typed.
 * @param {string} path
 */
export function userPath(path) {
  const { INIT_CWD, npm_package_json } = process.env;
  const movedByNpm = npm_package_json === join(packageRoot, "package.json") && process.cwd() === packageRoot;
  return resolve((movedByNpm && INIT_CWD) || process.cwd(), path);
}

export function dataFolder() {
  const given = process.env.SEKISHO_DATA_DIR?.trim();
  if (given) return userPath(given);
  if (isRoot) return "/var/lib/sekisho";
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support/sekisho");
  return join(process.env.XDG_DATA_HOME || join(homedir(), ".local/share"), "sekisho");
}

/** Where fetched programs are kept. Root's are outside its home, because Postgres runs under another account. */
export function programsFolder() {
  const given = process.env.SEKISHO_CACHE_DIR?.trim();
  if (given) return userPath(given);
  if (isRoot) return "/var/cache/sekisho";
  if (process.platform === "darwin") return join(homedir(), "Library/Caches/sekisho");
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sekisho");
}

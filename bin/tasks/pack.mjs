// Next's own `output: "standalone"` is not used. It would copy the whole checkout at every build, .git and .env
// included, since the server opens files by computed names; and npm drops the links that it leaves.
import { globSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ensureBuilt } from "../setup/build.mjs";
import { ensureBundled } from "../setup/bundle.mjs";
import { runtimePackages } from "../setup/runtime-packages.mjs";
import { packageRoot, packedFolder } from "../system/folders.mjs";
import { LaunchError } from "../system/launch-error.mjs";

/** Next and what it loads to serve. No image is optimized, so nothing native is among them. */
const serving = ["next", "@next/env", "@swc/helpers", "styled-jsx", "client-only", "react", "react-dom", "scheduler"];
const loadedOrLicence = /(\.c?js|\.json|\/licen[sc]e(\.\w+)?)$/i;
/** Two thirds of their code serves only to build or to develop. */
const notServing = [
  /\.(dev|development|profiling)\.js$/,
  /\/next\/dist\/(esm|docs|bundle-analyzer)\//,
  /\/next\/dist\/compiled\/((@next|@vercel|babel[^/]*|next-devtools|terser|webpack)\/|.*-experimental)/,
];

/** Builds whatever is stale, and lays the web app out for `npm pack`. */
export async function preparePackage() {
  await ensureBundled();
  await ensureBuilt();
  rmSync(packedFolder, { recursive: true, force: true });
  copyNext();
  copyBuild();
}

function copyNext() {
  for (const path of serving.flatMap((name) => filesUnder(`node_modules/${name}`))) {
    if (loadedOrLicence.test(path) && !notServing.some((pattern) => pattern.test(path))) copy(path);
  }
}

function copyBuild() {
  const { encryptionKey } = JSON.parse(read(".next/server/server-reference-manifest.json").toString());
  /** @type {[string, string][]} */
  const changes = [...linkedPackages(), [encryptionKey, ""]];
  const settings = ".next/required-server-files.json";
  const paths = [
    ...globSync([".next/BUILD_ID", ".next/*.json"], { cwd: packageRoot }),
    ...filesUnder(".next/server"),
    ...filesUnder(".next/static"),
  ];
  for (const path of paths.filter((path) => !/\.(map|nft\.json)$/.test(path))) {
    if (path === settings) copy(path, [[JSON.stringify(packageRoot).slice(0, -1), '".']]);
    else copy(path, /^\.next\/server\/.*\.js(on)?$/.test(path) ? changes : []);
  }
}

/**
 * The build calls each unbundled library by the name of a link to it. Gives those names with the true ones.
 * @returns {[string, string][]}
 */
function linkedPackages() {
  const links = join(packageRoot, ".next/node_modules");
  return globSync(["[!@]*", "@*/*"], { cwd: links }).map((alias) => {
    const name = readlinkSync(join(links, alias)).replace(/^.*node_modules\//, "");
    if (!runtimePackages().includes(name)) {
      throw new LaunchError(`The web app loads ${name} as it runs: list it in package.json's "dependencies".`);
    }
    return [alias, name];
  });
}

/** @param {string} folder */
function filesUnder(folder) {
  return readdirSync(join(packageRoot, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(packageRoot, join(entry.parentPath, entry.name)));
}

/** @param {string} path */
function read(path) {
  return readFileSync(join(packageRoot, path));
}

/**
 * @param {string} path
 * @param {[string, string][]} [changes] Texts to replace.
 */
function copy(path, changes = []) {
  let content = read(path);
  for (const [from, to] of changes) {
    if (content.includes(from)) content = Buffer.from(content.toString().replaceAll(from, to));
  }
  mkdirSync(dirname(join(packedFolder, path)), { recursive: true });
  writeFileSync(join(packedFolder, path), content);
}

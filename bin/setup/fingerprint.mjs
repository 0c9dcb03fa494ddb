import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../system/folders.mjs";

const notBuiltFrom = /(^|\/)(\.DS_Store|fixtures|[^/]+\.test\.[^/]+)$|^lib\/db\/generated$/;

/**
 * A digest of the names and contents of files and folders in the package. Times are left out: git does not keep them.
 * @param {string[]} paths
 * @param {string} [root]
 */
export function fingerprint(paths, root = packageRoot) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    if (notBuiltFrom.test(path)) return;
    const stat = statSync(join(root, path), { throwIfNoEntry: false });
    if (stat?.isDirectory()) for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
    else if (stat) hash.update(`${path}\0${stat.size}\0`).update(readFileSync(join(root, path)));
  };
  for (const path of paths) add(path);
  return hash.digest("hex");
}

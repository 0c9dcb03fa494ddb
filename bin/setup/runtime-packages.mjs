import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../system/folders.mjs";

/** What npm installs beside the package. Every other library is bundled, and so is a development dependency. */
export function runtimePackages() {
  return Object.keys(JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).dependencies);
}

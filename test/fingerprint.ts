import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Every entry of a folder, `.git` too, with its content's hash and the time of its last change. */
export function fingerprint(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    const hash = entry.isFile() ? createHash("sha256").update(readFileSync(path)).digest("hex") : "";
    return `${path} ${lstatSync(path).mtimeMs} ${hash}`;
  });
}

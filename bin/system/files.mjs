import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "./launch-error.mjs";

/**
 * A file's text, or null if there is no such file.
 * @param {string} path
 */
export function readIfPresent(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw error;
  }
}

/**
 * The paths of a folder's entries, highest version first. None if it cannot be read.
 * @param {string} folder
 */
export function entriesOf(folder) {
  try {
    return readdirSync(folder)
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

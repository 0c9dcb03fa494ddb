import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { codeOf, LaunchError } from "./launch-error.mjs";

/**
 * The secret in a file that only its owner can read, made at random the first time.
 * @param {string} path
 */
export function secretFile(path) {
  if (!existsSync(path)) {
    // Linking a finished file into place means that two launches at once agree, and neither reads half a secret.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    } finally {
      rmSync(draft);
    }
  }
  const secret = readFileSync(path, "utf8").trim();
  if (!secret)
    throw new LaunchError(`${path} is empty: restore it from a backup, or delete it to have a new one made.`);
  return secret;
}

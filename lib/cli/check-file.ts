import { statSync } from "node:fs";
import { LaunchError } from "@/bin/system/launch-error.mjs";

/** Reading a folder fails with an error that names no path. */
export function checkFile(path: string): void {
  if (!statSync(path).isFile()) throw new LaunchError(`${path} is not a file.`);
}

import { spawnSync } from "node:child_process";
import { closeSync, existsSync, lchownSync, openSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isRoot } from "../system/folders.mjs";
import { LaunchError } from "../system/launch-error.mjs";

/** @typedef {{ uid?: number, gid?: number }} Account Empty for the account of this process. */

/**
 * Postgres refuses to run as root, so root runs it as the owner of its files, or else as an unprivileged account.
 * @param {string} [cluster]
 * @returns {Account}
 */
export function postgresAccount(cluster) {
  if (!isRoot) return {};
  const owner = cluster && statSync(cluster, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  for (const name of ["sekisho", "postgres", "nobody"]) {
    const [uid, gid] = ["-u", "-g"].map((flag) => Number(spawnSync("/usr/bin/id", [flag, name]).stdout));
    if (uid && gid) return { uid, gid };
  }
  throw new LaunchError('Postgres will not run as root: add an account named "sekisho", or set DATABASE_URL.');
}

/**
 * Gives a folder and all in it to the account. The folder goes last, so that a transfer cut short is done again.
 * @param {string} folder
 * @param {Account} account
 */
export function handOver(folder, { uid, gid }) {
  if (uid === undefined || gid === undefined || statSync(folder).uid === uid) return;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    lchownSync(join(folder, name), uid, gid);
  lchownSync(folder, uid, gid);
}

/**
 * A way for the account into its own folder. Under a private one, such as /root, that is an open descriptor which the
 * child inherits as number 3: it leads to this folder alone, and nobody's permissions have to change.
 * @param {string} folder
 * @param {Account} account
 * @returns {{ path: string, inherit: number[], close(): void }}
 */
export function wayInto(folder, account) {
  if (!isRoot || spawnSync("/bin/sh", ["-c", 'cd "$0"', folder], { ...account, cwd: "/" }).status === 0) {
    return { path: folder, inherit: [], close() {} };
  }
  if (!existsSync("/proc/self/fd")) {
    throw new LaunchError(
      `Postgres will not run as root, and no other account can reach ${folder}: set SEKISHO_DATA_DIR to a folder outside any private one.`,
    );
  }
  const descriptor = openSync(folder, "r");
  return { path: "/proc/self/fd/3", inherit: [descriptor], close: () => closeSync(descriptor) };
}

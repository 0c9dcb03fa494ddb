import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readIfPresent } from "../system/files.mjs";
import { LaunchError } from "../system/launch-error.mjs";
import { sign, signatories, withLock } from "../system/lock.mjs";
import { describeProcess } from "../system/processes.mjs";
import { secretFile } from "../system/secret-file.mjs";
import { postgresAccount } from "./account.mjs";
import { createCluster, runningServer, startServer, stopServer, superuser } from "./cluster.mjs";
import { findPostgres } from "./find-postgres.mjs";

const throwAwaySettings = ["fsync=off", "synchronous_commit=off", "full_page_writes=off", "max_connections=300"];

/**
 * The data folder's own Postgres. Every command that needs it shares one server: the first starts it, or adopts the one
 * that a killed launch left behind, and the last to leave stops it.
 * @param {string} dataFolder
 * @param {{ durable?: boolean }} [options] Tests give up durability for speed.
 */
export async function openLocalPostgres(dataFolder, { durable = true } = {}) {
  const folder = join(dataFolder, "postgres");
  const lock = join(dataFolder, "run/lock");
  const users = join(dataFolder, "run/users");
  const passwordFile = join(dataFolder, "postgres-password");
  const portFile = join(dataFolder, "run/port");

  /** @param {string} password */
  async function ensureServer(password) {
    const running = await settledServer(folder);
    if (running) return { ...running, description: "the Postgres that is already running" };
    const major = readIfPresent(join(folder, "PG_VERSION"));
    const account = postgresAccount(folder);
    const { bin, version, origin } = await findPostgres(account, major === null ? null : Number(major));
    if (major === null) await createCluster({ folder, bin, account }, password, durable);
    // Those who were using a server that died look for it where it was.
    const port = (signatories(users).length > 0 && Number(readIfPresent(portFile))) || undefined;
    const started = await startServer({ folder, bin, account }, durable ? [] : throwAwaySettings, port);
    return { ...started, description: `Postgres ${version} from ${origin}` };
  }

  const hasCluster = () => existsSync(join(folder, "PG_VERSION"));

  return withLock(lock, async () => {
    if (hasCluster() && !existsSync(passwordFile)) {
      throw new LaunchError(`${passwordFile} is missing, and the database needs it: restore it from a backup.`);
    }
    const password = secretFile(passwordFile);
    let { pid, port, description } = await ensureServer(password);
    writeFileSync(portFile, String(port));

    const signOff = sign(users);
    return {
      url: localUrl(port, password),
      description,
      log: `${folder}.log`,
      isRunning: () => describeProcess(pid) !== null,
      /** Starts a server that has died again, at the same address, unless another command has done so. */
      async revive() {
        if (!hasCluster()) throw new LaunchError(`The database's files are gone from ${folder}.`);
        ({ pid } = await withLock(lock, () => ensureServer(password)));
      },
      close: () =>
        withLock(lock, async () => {
          signOff();
          if (signatories(users).length === 0) await stopServer(folder);
        }),
    };
  });
}

/**
 * @param {number} port
 * @param {string} password
 */
export function localUrl(port, password) {
  return `postgresql://${superuser}:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`;
}

/**
 * Waits for a server that is on its way up or down to get there.
 * @param {string} folder
 */
async function settledServer(folder) {
  for (;;) {
    const server = runningServer(folder);
    if (!server || server.status === "ready") return server;
    await sleep(100);
  }
}

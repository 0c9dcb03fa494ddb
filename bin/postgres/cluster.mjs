import { spawn } from "node:child_process";
import { closeSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readIfPresent } from "../system/files.mjs";
import { LaunchError } from "../system/launch-error.mjs";
import { freePort } from "../system/ports.mjs";
import { describeProcess, signal } from "../system/processes.mjs";
import { runStep } from "../system/run-program.mjs";
import { handOver, wayInto } from "./account.mjs";

/**
 * A folder of Postgres's files, with the programs and the account that run it.
 * @typedef {{ folder: string, bin: string, account: import("./account.mjs").Account }} Cluster
 * @typedef {{ pid: number, port: number, status: string }} Server
 */

export const superuser = "sekisho";

// None of the user's PG* variables may reach it, and its messages must be in a known language.
const env = /** @type {NodeJS.ProcessEnv} */ ({ NODE_ENV: "production", PATH: "/usr/bin:/bin", LC_ALL: "C" });

/**
 * Makes the cluster beside its place and moves it in, so that a start that is cut short leaves no half of one.
 * @param {Cluster} cluster
 * @param {string} password
 * @param {boolean} durable
 */
export async function createCluster({ folder, bin, account }, password, durable) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(join(draft, "data"), { recursive: true, mode: 0o700 });
  writeFileSync(join(draft, "password"), password, { mode: 0o600 });
  handOver(draft, account);
  const way = wayInto(draft, account);
  try {
    const args = ["-D", `${way.path}/data`, "-U", superuser, `--pwfile=${way.path}/password`];
    const settings = ["-E", "UTF8", "--locale=C", "-A", "scram-sha-256", ...(durable ? [] : ["--no-sync"])];
    await runStep("create its database", join(bin, "initdb"), [...args, ...settings], {
      ...account,
      cwd: "/",
      env,
      stdio: ["ignore", "pipe", "pipe", ...way.inherit],
    });
    renameSync(join(draft, "data"), folder);
  } finally {
    way.close();
    rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * Marks a server's command line as this folder's. A copy of the folder gets another mark, although its pid file is the same.
 * @param {string} folder
 */
function markOf(folder) {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `cluster_name=sekisho-${dev}-${ino}.`;
}

/** @param {string} folder */
function readPidFile(folder) {
  const lines = readIfPresent(join(folder, "postmaster.pid"))?.split("\n");
  return lines ? { pid: Number(lines[0]), port: Number(lines[3]), status: lines[7]?.trim() || "starting" } : null;
}

/**
 * The server that some launch has started on this folder, if it still runs.
 * @param {string} folder
 * @returns {Server | null}
 */
export function runningServer(folder) {
  const server = readPidFile(folder);
  return server && describeProcess(server.pid)?.command.includes(markOf(folder)) ? server : null;
}

/**
 * Postgres trusts a pid file while any process has that id, be it a zombie or a stranger after a reboot.
 * The file stays if it may belong to a Postgres that somebody started on this folder by hand.
 * @param {string} folder
 */
function clearStalePidFile(folder) {
  const command = describeProcess(readPidFile(folder)?.pid ?? 0)?.command ?? "";
  const startedByHand = /^\S*\b(postgres|postmaster)( |$)/.test(command) && !command.includes("cluster_name=sekisho-");
  if (!startedByHand) rmSync(join(folder, "postmaster.pid"), { force: true });
}

/**
 * Starts a server on loopback and waits until it takes connections.
 * @param {Cluster} cluster
 * @param {string[]} settings
 * @param {number} [port] By default a free one.
 * @returns {Promise<Server>}
 */
export async function startServer(cluster, settings, port) {
  const log = `${cluster.folder}.log`;
  handOver(cluster.folder, cluster.account);
  for (let tries = 1; ; tries++) {
    clearStalePidFile(cluster.folder);
    const server = await tryStart(cluster, [`port=${port ?? (await freePort())}`, ...settings], log);
    if (server) return server;
    // The port can be taken in the meantime, and the children of a killed server need a moment to notice.
    const written = readIfPresent(log) ?? "";
    if (tries < 20 && /already in use|still in use/.test(written)) await sleep(500);
    else {
      const cause = /(?:FATAL|PANIC): +(.*)/.exec(written)?.[1] ?? "it gave no reason";
      throw new LaunchError(`Postgres did not start: ${cause} (see ${log}).`);
    }
  }
}

/**
 * @param {Cluster} cluster
 * @param {string[]} settings
 * @param {string} log
 */
async function tryStart({ folder, bin, account }, settings, log) {
  if (statSync(log, { throwIfNoEntry: false })) renameSync(log, `${log}.1`);
  const all = [markOf(folder), "listen_addresses=127.0.0.1", "unix_socket_directories=", "timezone=UTC", ...settings];
  const way = wayInto(folder, account);
  const output = openSync(log, "a", 0o600);
  // In a group of its own, so that Ctrl-C reaches the launcher alone, which stops Postgres after its clients.
  const child = spawn(join(bin, "postgres"), ["-D", way.path, ...all.flatMap((setting) => ["-c", setting])], {
    ...account,
    cwd: "/",
    env,
    detached: true,
    stdio: ["ignore", output, output, ...way.inherit],
  });
  way.close();
  closeSync(output);
  child.unref();
  let ended = false;
  child.on("exit", () => (ended = true)).on("error", () => (ended = true));
  while (!ended) {
    const server = runningServer(folder);
    if (server?.status === "ready") return server;
    await sleep(25);
  }
  return null;
}

/**
 * Ends the folder's server, if it has one, and waits until it has gone.
 * @param {string} folder
 */
export async function stopServer(folder) {
  const server = runningServer(folder);
  if (!server) return;
  // SIGINT is Postgres's orderly shutdown. SIGQUIT skips the checkpoint, and loses nothing that was committed.
  signal(server.pid, "SIGINT");
  for (let waited = 0; describeProcess(server.pid); waited += 25) {
    if (waited === 30_000) signal(server.pid, "SIGQUIT");
    await sleep(25);
  }
}

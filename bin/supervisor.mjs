// Runs a project's commands for the server, inside the sandbox where there is one. Requests and replies are lines of
// JSON. When its input closes, which a killed server cannot prevent, it ends every process that it started.
// Its text is handed to Node as an argument, so it can import nothing of Sekisho's.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { globSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { constants } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {{ command: string, folder: string, variables: Record<string, string> }} Command
 * @typedef {{ pattern: string, folder: string, mostBytes: number }} Reports
 * @typedef {{ id: number, run?: Command, stop?: number, clear?: Reports, read?: Reports, lastly?: Command[] }} Request
 */

// So that a project's command that ends "node" by name leaves this alone.
process.title = "sekisho-watch";

const mark = `SEKISHO_RUN_${randomUUID().replaceAll("-", "")}`;
/** The process groups that still have members, by request. @type {Map<number, number>} */
const groups = new Map();
/** What is still to be undone if the server goes away. @type {Command[]} */
let lastly = [];

process.stdout.on("error", () => {});
/** @param {object} reply */
const send = (reply) => process.stdout.write(`${JSON.stringify(reply)}\n`);

/** For a process or a file that may be gone by now. @template T @param {() => T} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// An id that has fallen free may be given to a stranger.
setInterval(() => {
  for (const [id, group] of groups) if (!attempt(() => process.kill(-group, 0))) groups.delete(id);
}, 500).unref();

/** @param {number} id @param {Command} command @returns {Promise<number>} */
function run(id, { command, folder, variables }) {
  const child = spawn("/bin/sh", ["-c", `exec 2>&1; ${command}`], {
    cwd: folder,
    env: { ...process.env, ...variables, [mark]: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  if (child.pid) groups.set(id, child.pid);
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      send({ id, text });
      // A flood must not keep the server busy.
      if (text.length > 16_000) setTimeout(() => stream.resume(), 10, stream.pause());
    });
  }
  return new Promise((done, fail) => {
    /** @param {number | null} code @param {NodeJS.Signals | null} signal */
    const end = (code, signal) => done(code ?? 128 + (signal ? constants.signals[signal] : 0));
    // What it left in the background may hold the output open for ever.
    child.on("error", fail).on("close", end);
    child.on("exit", (code, signal) => setTimeout(end, 300, code, signal));
  });
}

/** @param {string} folder @param {string} path */
const leadsInto = (folder, path) => attempt(() => `${realpathSync(path)}${sep}`.startsWith(realpathSync(folder) + sep));

/** @param {Reports} reports */
function findReports({ pattern, folder }) {
  const found = globSync(pattern, { cwd: folder, exclude: (path) => basename(path) === "node_modules" });
  return found.map((path) => resolve(folder, path)).filter((path) => leadsInto(folder, dirname(path)));
}

/** @param {Reports} reports */
function readReports(reports) {
  const files = findReports(reports).filter((path) => leadsInto(reports.folder, path) && statSync(path).isFile());
  if (files.reduce((sum, path) => sum + statSync(path).size, 0) > reports.mostBytes) {
    throw new Error(`The report is larger than the limit of ${reports.mostBytes / 1024 / 1024} MB.`);
  }
  return files.sort().map((path) => readFileSync(path, "base64"));
}

/** @param {number} pid */
function describe(pid) {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8")) ?? "";
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return {
    pid,
    dead: fields[0] === "Z",
    parent: Number(fields[1]),
    group: Number(fields[2]),
    born: Number(fields[19]),
  };
}

/** On Linux, also those that left their group: they are known by the mark that they inherit, or by their parent. */
function survivors() {
  const { born } = describe(process.pid);
  const younger = (attempt(() => readdirSync("/proc")) ?? [])
    .filter((name) => /^\d+$/.test(name))
    .map((name) => describe(Number(name)))
    .filter((one) => one.born >= born && !one.dead);
  const known = new Set(groups.values());
  /** @param {number} pid */
  const isMarked = (pid) => attempt(() => readFileSync(`/proc/${pid}/environ`).includes(mark));
  const ours = new Set(younger.filter(({ pid, group }) => known.has(group) || isMarked(pid)).map(({ pid }) => pid));
  for (const ancestor of ours) for (const { pid, parent } of younger) if (parent === ancestor) ours.add(pid);
  return [...ours];
}

let ending = false;
async function end() {
  if (ending) return;
  ending = true;
  for (const [index, command] of lastly.entries()) {
    await Promise.race([run(-1 - index, command).catch(() => {}), sleep(60_000)]);
  }
  for (let round = 0; round < 250; round++) {
    const left = survivors();
    for (const pid of [...left, ...[...groups.values()].map((group) => -group)]) {
      attempt(() => process.kill(pid, "SIGKILL"));
    }
    if (left.length === 0) break;
    await sleep(20);
  }
  process.exit(0);
}

/** @param {Request} request */
async function answer(request) {
  if (request.run) return { code: await run(request.id, request.run) };
  if (request.read) return { files: readReports(request.read) };
  if (request.clear) for (const path of findReports(request.clear)) rmSync(path);
  const group = request.stop && groups.get(request.stop);
  if (group) attempt(() => process.kill(-group, "SIGKILL"));
  lastly = request.lastly ?? lastly;
  return {};
}

for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, end);
process.on("uncaughtException", end);
createInterface({ input: process.stdin })
  .on("close", end)
  .on("line", async (line) => {
    const request = JSON.parse(line);
    send({ id: request.id, ...(await answer(request).catch((error) => ({ error: error.message }))) });
  });

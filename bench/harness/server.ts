import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { freePort } from "@/bin/system/ports.mjs";
import { signal } from "@/bin/system/processes.mjs";
import { type Env, startCommand } from "@/e2e/support/command";
import type { Bench } from "./bench";

/** Runs a `sekisho` command on a database, in a process group of its own, until the part ends at the latest. */
function startSekisho(bench: Bench, databaseUrl: string, args: string[], env: Env = {}) {
  const settings = { DATABASE_URL: databaseUrl, SEKISHO_SECRET: bench.secret, SEKISHO_DATA_DIR: bench.folder };
  const command = startCommand(args, { ...settings, ...env });
  async function stop(name: NodeJS.Signals = "SIGINT") {
    if (command.isRunning()) signal(-command.pid, name);
    await command.ended;
  }
  bench.defer(stop);
  return { ...command, stop };
}

/** The production build, behind its launcher, on loopback. */
export async function startServer(bench: Bench, databaseUrl: string, env: Env = {}) {
  const port = env.PORT ?? String(await freePort());
  const launcher = startSekisho(bench, databaseUrl, ["serve"], { ...env, PORT: port });
  await launcher.waitFor(/https?:\/\/\S+(?=\n)/);
  return { ...launcher, url: `http://127.0.0.1:${port}`, secret: bench.secret };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

export async function startWorker(bench: Bench, databaseUrl: string, env: Env = {}) {
  const worker = startSekisho(bench, databaseUrl, ["worker"], env);
  await worker.waitFor(/The worker is running/);
  return worker;
}

/** Each process's group and resident kilobytes. A slim Linux has no `ps`. */
function processSizes(): number[][] {
  if (!existsSync("/proc/self/status")) {
    const rows = execFileSync("/bin/ps", ["-A", "-o", "pgid=,rss="], { encoding: "utf8" }).trim().split("\n");
    return rows.map((row) => row.trim().split(/\s+/).map(Number));
  }
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const status = readFileSync(`/proc/${pid}/status`, "utf8");
      const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
      const group = stat.slice(stat.lastIndexOf(")") + 2).split(" ")[2];
      return [[Number(group), Number(/^VmRSS:\s+(\d+)/m.exec(status)?.[1] ?? 0)]];
    } catch {
      // It is no process, or has just ended.
      return [];
    }
  });
}

/** The resident memory of the launcher and the web process together, in MB. */
export function memoryOf(server: Pick<Server, "pid">): number {
  const own = processSizes().filter(([group]) => group === server.pid);
  return own.reduce((sum, [, kilobytes = 0]) => sum + kilobytes, 0) / 1024;
}

import { execFileSync } from "node:child_process";
import { freePort } from "@/bin/system/ports.mjs";
import { signal } from "@/bin/system/processes.mjs";
import { type Env, startCommand } from "@/e2e/support/command";
import type { Bench } from "./bench";

/** Runs a `sekisho` command on a database, in a process group of its own, until the part ends at the latest. */
export function startSekisho(bench: Bench, databaseUrl: string, args: string[], env: Env = {}) {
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

/** The resident memory of the launcher and the web process together, in MB. */
export function memoryOf(server: Server): number {
  const rows = execFileSync("ps", ["-A", "-o", "pgid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const sizes = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter(([group]) => group === server.pid);
  return sizes.reduce((sum, [, kilobytes = 0]) => sum + kilobytes, 0) / 1024;
}

import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runningServer } from "../../bin/postgres/cluster.mjs";
import { localUrl } from "../../bin/postgres/local-postgres.mjs";
import { freePort } from "../../bin/system/ports.mjs";
import { signal } from "../../bin/system/processes.mjs";
import { type Command, type Env, startCommand } from "./command";

export interface Sekisho {
  /** With no slash at its end. A restart keeps it. */
  url: string;
  /** The link that the latest start printed for making the admin account. Throws if it printed none. */
  readonly setupLink: string;
  dataDir: string;
  /** For looking into the database of the running server. */
  readonly databaseUrl: string;
  /** The latest launch: its process id and what it has printed. */
  readonly launcher: Command;
  /** As Ctrl-C does. The data folder stays until the end of the run. */
  stop(): Promise<void>;
  /** kill -9 of the launcher and the web server. */
  kill(): Promise<void>;
  /** Stops it if it is running, and starts it on the same data and port, with any changes to its environment. */
  restart(options?: { env?: Env }): Promise<void>;
  /** Runs another `sekisho` command on the same data. */
  run(args: string[], input?: string): Command["ended"];
}

/** An empty data folder, which is cleared away at the end of the run. */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.E2E_SCRATCH ?? tmpdir(), "data-"));
}

/** Another copy than this checkout, and the folder to run it from. */
type Copy = { program: string; cwd: string };

/** Starts Sekisho through its launcher, on a free port and an empty data folder. */
export async function startSekisho(options: { env?: Env; copy?: Copy } = {}): Promise<Sekisho> {
  const dataDir = options.env?.SEKISHO_DATA_DIR ?? scratchFolder();
  const port = options.env?.PORT ?? String(await freePort());
  const env: Env = { ...options.env, SEKISHO_DATA_DIR: dataDir, PORT: port };
  let launcher: Command;
  let address: string;

  async function start() {
    launcher = startCommand(["serve"], env, options.copy);
    address = await launcher.waitFor(/https?:\/\/\S+(?=\n)/);
  }

  async function end(name: NodeJS.Signals) {
    if (launcher.isRunning()) signal(-launcher.pid, name);
    await launcher.ended;
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    get setupLink() {
      if (!address.includes("/setup/")) throw new Error(`This start printed no set-up link, but ${address}.`);
      return address;
    },
    get databaseUrl() {
      const server = runningServer(join(dataDir, "postgres"));
      if (!server) throw new Error("The data folder's Postgres is not running.");
      return localUrl(server.port, readFileSync(join(dataDir, "postgres-password"), "utf8"));
    },
    get launcher() {
      return launcher;
    },
    stop: () => end("SIGINT"),
    kill: () => end("SIGKILL"),
    async restart(changes) {
      await end("SIGINT");
      Object.assign(env, changes?.env);
      await start();
    },
    run: (args, input) => startCommand(args, env, { input, ...options.copy }).ended,
  };
}

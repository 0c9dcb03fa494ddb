import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runningServer } from "@/bin/postgres/cluster.mjs";
import { openLocalPostgres } from "@/bin/postgres/local-postgres.mjs";
import { signal } from "@/bin/system/processes.mjs";
import { closeDb } from "@/lib/db/client";
import { startProxy, type TcpProxy } from "@/test/tcp-proxy";
import { seatScriptedModel } from "../crowd/dons";
import { comesTrue } from "../crowd/until";
import type { Bench } from "../harness/bench";
import { startServer, startWorker } from "../harness/server";
import { LAST_BATCH } from "./imports";
import type { Fault } from "./schedule";

/** A web process, a worker and Postgres, with a proxy on every connection between them and to the clients. */
export async function startInstallation(bench: Bench, databaseUrl: string) {
  // This process stays out of the database until the faults are over.
  await closeDb();
  const postgres = await openLocalPostgres(bench.folder);
  bench.defer(postgres.close);
  async function proxyTo(url: string) {
    const proxy = await startProxy(url);
    bench.defer(proxy.close);
    return proxy;
  }
  const [webLine, workerLine] = [await proxyTo(databaseUrl), await proxyTo(databaseUrl)];
  const env = await seatScriptedModel(bench);
  let web = await startServer(bench, webLine.url, env);
  let worker = await startWorker(bench, workerLine.url, env);
  const clientLine = await proxyTo(web.url);
  const everStarted: (typeof worker)[] = [web, worker];

  async function cut(line: TcpProxy, { kind, reset, lastsMs }: Fault) {
    line.refuse(true);
    if (line.cut({ reset }) === 0) throw new Error(`${kind} found no connection to cut.`);
    await sleep(lastsMs);
    line.refuse(false);
  }

  async function cutWebAtReply({ kind }: Fault, text: string, after = "") {
    let sprung = false;
    void webLine.cutAtReply(text, { after }).then(() => (sprung = true));
    if (!(await comesTrue(() => sprung))) throw new Error(`${kind} found no reply to cut at.`);
  }

  /** Each resolves once what it took away is back. Only what was killed is started again. */
  const harms: Record<Fault["kind"], (fault: Fault) => Promise<unknown>> = {
    async "kill-web"() {
      await web.stop("SIGKILL");
      web = await startServer(bench, webLine.url, { ...env, PORT: new URL(web.url).port });
      everStarted.push(web);
    },
    async "kill-worker"() {
      await worker.stop("SIGKILL");
      worker = await startWorker(bench, workerLine.url, env);
      everStarted.push(worker);
    },
    async "kill-postgres"({ lastsMs }) {
      const server = runningServer(join(bench.folder, "postgres"));
      if (!server) throw new Error("Postgres had already stopped.");
      signal(server.pid, "SIGKILL");
      await comesTrue(() => !postgres.isRunning());
      await sleep(lastsMs);
      await postgres.revive();
    },
    "cut-web-from-postgres": (fault) => cut(webLine, fault),
    "cut-worker-from-postgres": (fault) => cut(workerLine, fault),
    "cut-clients-from-web": (fault) => cut(clientLine, fault),
    // A transaction that notifies has written something.
    "cut-a-commit-unheard": (fault) => cutWebAtReply(fault, "COMMIT", "pg_notify"),
    "cut-an-import-midway": (fault) => cutWebAtReply(fault, `INSERT 0 ${LAST_BATCH}\0`),
  };

  return {
    url: clientLine.url,
    suffer: (fault: Fault) => harms[fault.kind](fault),
    /** Throws if a process has died by itself. */
    mustLive() {
      const dead = [web, worker].find(({ isRunning }) => !isRunning());
      if (dead) throw new Error(`A process died that nobody killed:\n${dead.printed.stderr.slice(-3000)}`);
    },
    /** Next logs these and carries on, where a worker would die. */
    uncaught: () =>
      everStarted.flatMap(({ printed }) => printed.stderr.match(/(uncaughtException|unhandledRejection).*/g) ?? []),
    logs: () => everStarted.map(({ printed }) => printed.stderr).join("\n"),
  };
}

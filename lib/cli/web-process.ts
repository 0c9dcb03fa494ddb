import { fork } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "@/bin/system/folders.mjs";
import { localOrigin } from "@/lib/local-origin";
import { type Address, cannotListen } from "./address";
import { launchEnv } from "./launch-env";

/** How long agent calls in hand may take to finish. One that is cut off is taken up again at the next start. */
const graceMs = 3000;

export function startWebProcess(address: Address, mode: "production" | "development") {
  const child = fork(join(packageRoot, "bin/web-server.mjs"), [address.host, `${address.port}`, localOrigin(address)], {
    cwd: packageRoot,
    env: { ...launchEnv.all, NODE_ENV: mode, HOST: address.host, PORT: `${address.port}` },
    // On a large machine Node 24 would take twice this, and serve pages no faster.
    execArgv: ["--max-semi-space-size=32", ...process.execArgv],
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });

  let failure: string | undefined;
  const ready = new Promise<"ready">((resolve) => {
    child.on("message", (message: { ready?: true; cannotListen?: string }) => {
      if (message.ready) resolve("ready");
      if (message.cannotListen) failure = cannotListen(address, message.cannotListen).message;
    });
  });
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`The web server could not be started: ${error.message}.`));
    child.on("close", (code, signal) =>
      resolve(
        failure ?? `The web server stopped unexpectedly (${signal ?? `exit code ${code}`}): start Sekisho again.`,
      ),
    );
  });

  async function stop(): Promise<void> {
    child.kill("SIGTERM");
    const force = setTimeout(() => child.kill("SIGKILL"), graceMs);
    await ended;
    clearTimeout(force);
  }

  return { ready, ended, stop };
}

import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CommandRecord, Following } from "@/lib/domain/commands/command";
import type { RunConfig } from "@/lib/domain/commands/config";
import { maskFor } from "@/lib/domain/commands/mask";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { MOST_REPORT_BYTES } from "@/lib/domain/scans/report";
import { withCheckout } from "../throwaway-checkout";
import { withThrowaway } from "../throwaway-folder";
import { captureOutput } from "./output";
import type { Sandbox } from "./sandbox";
import { startSupervisor } from "./supervisor";
import { toolchainVariables } from "./toolchain";

/** A checkout and an empty home, which the shells of one run share. */
export interface Site {
  checkout: string;
  home: string;
  sandbox: Sandbox;
  config: RunConfig;
  following: Following;
}

interface Options {
  /** Within the checkout: a repository's name. */
  folder?: string;
  variables?: Record<string, string>;
  /** Null for no limit. The project's limit otherwise. */
  seconds?: number | null;
  /** A cancel does not stop it: cleaning up, and the product that is yet to be taken down. */
  regardless?: boolean;
  quiet?: boolean;
}

const INSIDE = { checkout: "/checkout", home: "/sandbox-home" };
const REPORT_MS = 60_000;

export const withSite = <T>(
  snapshot: Snapshot,
  given: Omit<Site, "checkout" | "home">,
  work: (site: Site) => Promise<T>,
) => withCheckout(snapshot, ({ folder }) => withThrowaway((home) => work({ ...given, checkout: folder, home })));

function enter({ sandbox, checkout, home }: Site, network: boolean) {
  if ("fault" in sandbox) {
    // Docker finds its plug-ins and its daemon there.
    return { top: checkout, wrapper: [], own: { HOME: home, DOCKER_CONFIG: join(homedir(), ".docker") } };
  }
  const binds = ["--bind", checkout, INSIDE.checkout, "--bind", home, INSIDE.home, "--remount-ro", "/"];
  const wrapper = [...sandbox.words, ...(network ? ["--share-net"] : []), ...binds];
  return { top: INSIDE.checkout, wrapper, own: { HOME: INSIDE.home } };
}

async function openShell(site: Site, network: boolean) {
  const { config, following } = site;
  const { top, wrapper, own } = enter(site, network);
  const supervisor = await startSupervisor(wrapper, { ...toolchainVariables(), ...(own as Record<string, string>) });
  const mask = maskFor(config);
  const secrets = Object.fromEntries(config.secrets.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
  const order = (command: string, { folder = "", variables }: Options = {}) => ({
    command,
    folder: join(top, folder),
    variables: { ...secrets, ...variables },
  });

  function start(command: string, options: Options = {}) {
    const { seconds = config.minutes * 60, quiet, regardless } = options;
    const signal = regardless ? undefined : following.signal;
    const onOutput = quiet ? undefined : following.onOutput;
    const output = captureOutput(mask, onOutput);
    let ending: Pick<CommandRecord, "end" | "exitCode"> = { end: "stopped", exitCode: null };
    /** As it stands. A command that is still running counts as stopped, which it will be. */
    const record = (): CommandRecord => ({ command: mask(command), ...ending, ...output.soFar() });
    if (signal?.aborted) return { record, ended: Promise.resolve(record()) };

    onOutput?.(`${options.folder ?? ""}$ ${mask(command)}\n`);
    const { id, reply } = supervisor.ask({ run: order(command, options) }, output.add);
    const { promise: interrupted, resolve: interrupt } = Promise.withResolvers<"timed-out" | "stopped">();
    const timer = seconds === null ? undefined : setTimeout(interrupt, seconds * 1000, "timed-out");
    const cancel = () => interrupt("stopped");
    signal?.addEventListener("abort", cancel);

    const ended = Promise.race([reply, interrupted]).then((first) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      if (typeof first === "string") {
        supervisor.ask({ stop: id });
        ending = { end: first, exitCode: null };
      } else if (first.code !== undefined) ending = { end: "exited", exitCode: first.code };
      else output.add(first.error ?? "");
      output.finish();
      return record();
    });
    return { record, ended };
  }

  function reports(what: "clear" | "read", pattern: string, folder = "") {
    const { reply } = supervisor.ask({ [what]: { pattern, folder: join(top, folder), mostBytes: MOST_REPORT_BYTES } });
    const late: Awaited<typeof reply> = { error: "The search for the report took too long." };
    return Promise.race([reply, sleep(REPORT_MS, late, { ref: false })]);
  }

  return {
    mask,
    start,
    run: (command: string, options?: Options) => start(command, options).ended,
    /** Report files are removed and read from inside the sandbox, so that no link leads the server astray. */
    reports,
    say: (text: string) => following.onOutput?.(`${mask(text)}\n`),
    /** What to run if the server dies. In a sandbox nothing is left to run it, and nothing needs it. */
    ifOrphaned(commands: string[]) {
      supervisor.ask({ lastly: commands.map((command) => order(command)) });
    },
    close: supervisor.close,
  };
}

export type Shell = Awaited<ReturnType<typeof openShell>>;

/** Commands in one shell see each other's processes. All of them have ended when this returns. */
export async function withShell<T>(site: Site, network: boolean, work: (shell: Shell) => Promise<T>): Promise<T> {
  const shell = await openShell(site, network);
  try {
    return await work(shell);
  } finally {
    await shell.close();
  }
}

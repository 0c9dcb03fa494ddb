import { type CommandRecord, type Following, succeeded } from "@/lib/domain/commands/command";
import type { EnvironmentConfig, RunConfig } from "@/lib/domain/commands/config";
import type { EnvironmentResult, Lack } from "@/lib/domain/commands/environment";
import type { EndToEndResult } from "@/lib/domain/commands/suite";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { runTests } from "../commands/run-tests";
import { findSandbox } from "../commands/sandbox";
import { type Shell, withShell, withSite } from "../commands/shell";
import { type LiveBrowser, liveBrowser } from "./browser";
import { holdAddress, isInUse } from "./hold-address";
import { launchBrowser } from "./launch";
import { manageServices } from "./services";
import { signIn } from "./sign-in";
import { openTab } from "./tab";

export interface Live {
  environment: EnvironmentResult;
  /** Null if the project has no such command. */
  runEndToEnd(): Promise<EndToEndResult | null>;
  /** Null for a product with no screen. */
  browser: LiveBrowser | null;
}

interface Run<T> {
  snapshot: Snapshot;
  config: RunConfig;
  setup: EnvironmentConfig;
  following: Following;
  /** Filled in as the run goes. */
  result: EnvironmentResult;
  work(live: Live): Promise<T>;
}

const TURN_SECONDS = 3600;
const MOST_DETAIL_CHARACTERS = 1200;

const addressesOf = ({ address, otherAddresses }: EnvironmentConfig) => (address ? [address, ...otherAddresses] : []);

function lack({ result }: Pick<Run<unknown>, "result">, code: Lack["code"], name: string | null = null, detail = "") {
  result.missing.push({ code, name, detail: detail.slice(0, MOST_DETAIL_CHARACTERS).toWellFormed() });
  return null;
}

/** Signs each role in, and hands over to the caller's work if all of them can. */
async function drive<T>(run: Run<T>, shell: Shell, services: ReturnType<typeof manageServices>): Promise<T | null> {
  const { setup, result, following } = run;
  const addresses = addressesOf(setup);
  const browser = setup.address ? await launchBrowser(addresses) : null;
  if (typeof browser === "string") return lack(run, "no-browser", null, browser);
  const close = () => browser?.close().catch(() => {});
  following.signal?.addEventListener("abort", close);
  try {
    for (const role of setup.roles) {
      const tab = await openTab({ browser: browser as NonNullable<typeof browser>, addresses }).catch(() => null);
      const fault = tab ? await signIn(tab, role) : "The browser closed.";
      await tab?.close();
      shell.say(`${fault ? "✗" : "✓"} ${role.name}`);
      if (fault) lack(run, "cannot-sign-in", role.name, shell.mask(fault));
      else result.signedIn.push(role.name);
    }
    if (result.missing.length > 0 || following.signal?.aborted) return null;

    result.ready = true;
    return await run.work({
      environment: { ...result, commands: [...result.commands, ...services.records()] },
      browser: browser && liveBrowser({ browser, addresses, roles: setup.roles, services, mask: shell.mask }),
      async runEndToEnd() {
        await services.restore();
        const variables: Record<string, string> = setup.address ? { BASE_URL: setup.address } : {};
        return setup.endToEnd && runTests(shell, setup.endToEnd, { variables });
      },
    });
  } finally {
    following.signal?.removeEventListener("abort", close);
    await close();
  }
}

async function bringUp<T>(run: Run<T>, shell: Shell): Promise<T | null> {
  const { snapshot, config, setup, result, following } = run;
  for (const { repository: folder, install } of config.suites) {
    if (!install || !snapshot.some(({ name }) => name === folder)) continue;
    const record: CommandRecord = await shell.run(install, { folder });
    result.commands.push(record);
    if (!succeeded(record)) return lack(run, "install-failed", folder, record.output.slice(-1000));
  }

  const services = manageServices(shell, setup, following.signal);
  try {
    const lacks = await services.bringUp();
    for (const { code, name, detail } of lacks) lack(run, code, name, detail);
    if (lacks.some(({ code }) => code === "up-failed")) return null;
    result.healthy = setup.health.map(({ name }) => name).filter((name) => !lacks.some((one) => one.name === name));
    return lacks.length > 0 || following.signal?.aborted ? null : await drive(run, shell, services);
  } finally {
    await services.takeDown();
    result.commands.push(...services.records());
  }
}

async function prepare<T>(run: Run<T>): Promise<T | null> {
  const { snapshot, config, setup, following, result } = run;
  const sandbox = setup.outsideSandbox ? { fault: "The environment is set to run outside it." } : await findSandbox();
  if ("fault" in sandbox && !config.allowUnsandboxed) return lack(run, "no-sandbox", null, sandbox.fault);
  result.sandboxed = "words" in sandbox;

  const release = setup.address ? await holdAddress(setup.address, TURN_SECONDS, following.signal) : () => {};
  if (!release) return lack(run, "address-in-use", setup.address);
  try {
    // Or the review would judge whatever was already there, and type the passwords into it.
    for (const address of addressesOf(setup)) if (await isInUse(address)) return lack(run, "address-in-use", address);
    return await withSite(snapshot, { sandbox, config, following }, (site) =>
      withShell(site, true, (shell) => bringUp(run, shell)),
    );
  } finally {
    release();
  }
}

/**
 * Brings the product up from a throw-away checkout, and runs `work` only if all of it is healthy and each role can sign
 * in. However that ends, stopped dependencies are started, the product is taken down and no process is left.
 */
export async function withEnvironment<T>(
  snapshot: Snapshot,
  config: RunConfig,
  following: Following,
  work: (live: Live) => Promise<T>,
): Promise<{ environment: EnvironmentResult; value: T | null }> {
  const setup = config.environment;
  const screen = Boolean(setup?.address);
  const result: EnvironmentResult = {
    ready: false,
    sandboxed: false,
    screen,
    missing: [],
    healthy: [],
    signedIn: [],
    commands: [],
  };
  const value = setup
    ? await prepare({ snapshot, config, setup, following, result, work })
    : lack({ result }, "not-configured");
  if (!result.ready && following.signal?.aborted) result.missing = [{ code: "stopped", name: null, detail: "" }];
  return { environment: result, value };
}

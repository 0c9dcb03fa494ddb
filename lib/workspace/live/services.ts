import { setTimeout as sleep } from "node:timers/promises";
import { type CommandRecord, succeeded } from "@/lib/domain/commands/command";
import type { EnvironmentConfig } from "@/lib/domain/commands/config";
import type { Lack } from "@/lib/domain/commands/environment";
import type { Shell } from "../commands/shell";
import { checksOf, failing, poll } from "./health";

const UNCHECKED_START_MS = 3000;

const lastWords = ({ end, exitCode, output }: CommandRecord) =>
  `exit ${exitCode ?? end}\n${output.slice(-1000)}`.trim();

/** The product's processes: brought up, stopped one at a time, and taken down. */
export function manageServices(shell: Shell, environment: EnvironmentConfig, signal?: AbortSignal) {
  const { up, down, dependencies, waitSeconds } = environment;
  const checks = checksOf(environment);
  const records: (() => CommandRecord)[] = [];
  /** Those whose stop command has run, whether or not it worked. */
  const owed = new Set<(typeof dependencies)[number]>();
  const undo = () => shell.ifOrphaned([...[...owed].map(({ start }) => start), ...(down ? [down] : [])]);

  function begin(...words: Parameters<Shell["start"]>) {
    const started = shell.start(...words);
    records.push(started.record);
    return started;
  }

  /** The command may return, or stay in the foreground. Either way the health checks say when it is up. */
  async function raise(command: string | null, name: string | null): Promise<Lack[]> {
    const restarting = name !== null;
    const started =
      command === null ? null : begin(command, { seconds: checks.length > 0 ? null : undefined, regardless: true });
    let failed = null as CommandRecord | null;
    const ended = started?.ended.then((record) => {
      if (!succeeded(record)) failed = record;
    });
    if (checks.length === 0) await Promise.race([ended, aborted(signal)]);
    else if (restarting && !checks.some((check) => check.name === name)) {
      await Promise.race([ended, sleep(UNCHECKED_START_MS)]);
    }
    const givenUp = () => failed !== null || (!restarting && signal?.aborted === true);
    const lacks = await poll(
      waitSeconds,
      () => failing(shell, checks),
      (seen) => seen.length === 0 || givenUp(),
    );
    return failed ? [{ code: "up-failed", name, detail: lastWords(failed) }] : lacks;
  }

  function named(name: string) {
    const found = dependencies.find((one) => one.name === name);
    if (found) return found;
    throw new Error(
      `There is no such dependency. There are: ${dependencies.map((one) => one.name).join(", ") || "none"}.`,
    );
  }

  /** Null if all is healthy again, or else what is not. */
  async function start(name: string): Promise<string | null> {
    const dependency = named(name);
    if (!owed.has(dependency)) return null;
    const lacks = await raise(dependency.start, name);
    if (lacks.length > 0) return lacks.map((lack) => `${lack.name}: ${lack.detail}`).join("\n");
    owed.delete(dependency);
    undo();
    return null;
  }

  async function restore() {
    for (const { name } of [...owed]) await start(name);
  }

  return {
    start,
    restore,
    stopped: () => [...owed].map(({ name }) => name),
    records: () => records.map((record) => record()),

    bringUp() {
      undo();
      return raise(up, null);
    },

    /** Null if it stopped. Where a health check has its name, that check must fail too. */
    async stop(name: string): Promise<string | null> {
      const dependency = named(name);
      owed.add(dependency);
      undo();
      const record = await begin(dependency.stop).ended;
      const own = checks.filter((check) => check.name === name);
      const isDown = async () => (await failing(shell, own)).length === own.length;
      const worked = succeeded(record) && (await poll(Math.min(waitSeconds, 30), isDown, (seen) => seen));
      if (worked) return null;
      await start(name);
      return succeeded(record) ? "Its health check still passes." : lastWords(record);
    },

    async takeDown() {
      await restore();
      if (down) await begin(down, { regardless: true }).ended;
      shell.ifOrphaned([]);
    },
  };
}

const aborted = (signal?: AbortSignal) =>
  new Promise((resolve) => (signal?.aborted ? resolve(null) : signal?.addEventListener("abort", resolve)));

export type Services = ReturnType<typeof manageServices>;

import ignore from "ignore";
import { type Following, succeeded } from "@/lib/domain/commands/command";
import type { RunConfig } from "@/lib/domain/commands/config";
import { type SuiteResult, withoutReport } from "@/lib/domain/commands/suite";
import type { PinnedRepository } from "@/lib/domain/repositories/snapshot";
import { testFilesIn } from "../facts";
import { loadTree } from "../tree";
import { runTests } from "./run-tests";
import { findSandbox } from "./sandbox";
import { withShell, withSite } from "./shell";

const MOST_MISPLACED = 50;

export async function misplacedTests(repository: PinnedRepository, testPaths: string[]): Promise<string[]> {
  if (testPaths.length === 0) return [];
  const places = ignore({ allowRelativePaths: true }).add(testPaths);
  return testFilesIn(await loadTree(repository))
    .filter((path) => !places.ignores(path))
    .slice(0, MOST_MISPLACED);
}

/** Whether a test command would have the server's own ports, and so those of a product that is up. */
export async function suitesShareNetwork({ suites }: RunConfig): Promise<boolean> {
  return suites.some(({ network }) => network) || "fault" in (await findSandbox());
}

/** Installs and tests one repository in a throw-away checkout. The commit must be in the store. */
export async function runSuite(
  repository: PinnedRepository,
  config: RunConfig,
  following: Following = {},
): Promise<SuiteResult> {
  const { name: folder, commit } = repository;
  const unrun = { repository: folder, commit, sandboxed: false, commands: [], misplaced: [] };
  const suite = config.suites.find((one) => one.repository === folder);
  if (!suite) return { ...unrun, ...withoutReport("not-configured") };
  const sandbox = await findSandbox();
  const sandboxed = "words" in sandbox;
  if (!sandboxed && !config.allowUnsandboxed) return { ...unrun, ...withoutReport("no-sandbox") };

  return withSite([repository], { sandbox, config, following }, async (site) => {
    const { install, test, junit, network, testPaths } = suite;
    const commands = install ? [await withShell(site, true, (shell) => shell.run(install, { folder }))] : [];
    const failed = commands.find((record) => !succeeded(record));
    if (failed) {
      return {
        ...unrun,
        sandboxed,
        commands,
        ...withoutReport(failed.end === "exited" ? "install-failed" : failed.end),
      };
    }

    const { command, ...outcome } = await withShell(site, network, (shell) =>
      runTests(shell, { command: test, junit }, { folder }),
    );
    const misplaced = await misplacedTests(repository, testPaths);
    const fault = outcome.fault ?? (misplaced.length > 0 ? "tests-misplaced" : null);
    return {
      ...unrun,
      ...outcome,
      sandboxed,
      commands: [...commands, command],
      misplaced,
      fault,
      green: fault === null,
    };
  });
}

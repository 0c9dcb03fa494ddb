import { spawn } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "../../bin/system/folders.mjs";
import { cleanEnvironment } from "../../test/clean-environment";

export type Env = Record<string, string>;
export type Command = ReturnType<typeof startCommand>;

// An empty value, unlike a missing one, is not filled from a developer's .env file.
const blanks = Object.fromEntries(
  ["DATABASE_URL", "HOST", "SEKISHO_SECRET", "SEKISHO_PUBLIC_URL", "SEKISHO_MODEL"].map((name) => [name, ""]),
);

const ownProgram = join(packageRoot, "bin/sekisho.mjs");

/** Starts `sekisho` in a process group of its own, with none of the user's settings. */
export function startCommand(args: string[], env: Env, { input = "", cwd = packageRoot, program = ownProgram } = {}) {
  const child = spawn(process.execPath, [program, ...args], {
    cwd,
    detached: true,
    env: { ...cleanEnvironment({ ...process.env }), ...blanks, ...env },
  });
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
  // A command that fails early never reads its input.
  child.stdin.on("error", () => {}).end(input);
  const pid = child.pid;
  if (pid === undefined) throw new Error("The launcher could not be started.");

  /** Resolves once the launcher, and the web server that shares its output, have both gone. */
  const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    child.on("close", (code) => resolve({ code, ...printed }));
  });

  function waitFor(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(printed.stdout);
        if (match) resolve(match[0]);
      };
      look();
      child.stdout.on("data", look);
      void ended.then(({ code, stderr }) =>
        reject(new Error(`sekisho ${args.join(" ")} exited with ${code}:\n${stderr}`)),
      );
    });
  }

  const isRunning = () => child.exitCode === null && child.signalCode === null;
  return { pid, printed, ended, waitFor, isRunning };
}

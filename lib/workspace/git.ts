import { spawn } from "node:child_process";
import { devNull } from "node:os";
import { refuse } from "@/lib/domain/refusal";
import { env } from "@/lib/env";

/** What one call adds to git's settings. Both travel in the environment, since any account can read a command line. */
export interface GitSettings {
  config?: Record<string, string>;
  variables?: Record<string, string>;
}

export interface GitOptions extends GitSettings {
  seconds?: number;
  mostBytes?: number;
  input?: string | Uint8Array;
}

export interface GitResult {
  /** `cut`: it wrote more than was wanted, and was stopped. */
  end: "done" | "failed" | "cut" | "timed-out";
  code: number | null;
  stdout: Buffer;
  stderr: string;
}

const CONFIG = {
  "core.hooksPath": devNull,
  "core.quotePath": "false",
  "core.filesRefLockTimeout": "10000",
  "core.packedRefsTimeout": "10000",
  "gc.auto": "0",
  "maintenance.auto": "false",
};

/** Nothing of the server's account reaches git: not its configuration, its stored passwords or its ssh agent. */
function environment(store: string | null, { config, variables }: GitSettings) {
  const settings = Object.entries({ ...CONFIG, ...config });
  const numbered = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return {
    ...env.forGit,
    ...Object.fromEntries(numbered),
    GIT_CONFIG_COUNT: `${settings.length}`,
    HOME: env.gitStore,
    LC_ALL: "C",
    GIT_DIR: store ?? devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: devNull,
    GIT_TERMINAL_PROMPT: "0",
    GIT_ALLOW_PROTOCOL: "none",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    ...variables,
  };
}

/** Runs git in one of Sekisho's own stores, or in none, with a limit on its time and on its output. */
export async function git(store: string | null, words: string[], options: GitOptions = {}): Promise<GitResult> {
  const { seconds = 60, mostBytes = 1024 * 1024 } = options;
  // A group of its own, so that ssh and the other helpers end with it.
  const child = spawn("git", words, {
    cwd: "/",
    env: environment(store, options),
    stdio: "pipe",
    detached: true,
  });
  // If git ends before it has read everything, its exit code tells why.
  child.stdin.on("error", () => {}).end(options.input);
  let stopped: GitResult["end"] | undefined;
  function stop(why: GitResult["end"]) {
    if (stopped || child.pid === undefined) return;
    stopped = why;
    try {
      process.kill(-child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }

  const chunks: Buffer[] = [];
  let bytes = 0;
  let stderr = "";
  child.stdout.on("data", (chunk: Buffer) => {
    if (bytes <= mostBytes) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > mostBytes) stop("cut");
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-8000);
  });

  const timer = setTimeout(() => stop("timed-out"), seconds * 1000);
  const code = await new Promise<number | null>((resolve, reject) => child.on("close", resolve).on("error", reject))
    .catch((error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? refuse("git-missing") : Promise.reject(error)))
    .finally(() => clearTimeout(timer));
  const stdout = Buffer.concat(chunks).subarray(0, mostBytes);
  return { end: stopped ?? (code === 0 ? "done" : "failed"), code, stdout, stderr };
}

/** For a command that has no reason to fail. */
export async function gitOutput(store: string, words: string[], options?: GitOptions): Promise<Buffer> {
  const { end, stdout, stderr } = await git(store, words, options);
  if (end !== "done") throw new Error(`git ${words[0]} ${end}: ${stderr.trim()}`);
  return stdout;
}

/** The variables that make Sekisho a commit's author, at that time. */
export const authorship = (at: Date): Record<string, string> =>
  Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((who) => [
      [`GIT_${who}_NAME`, "Sekisho"],
      [`GIT_${who}_EMAIL`, "sekisho@localhost"],
      [`GIT_${who}_DATE`, `${Math.floor(at.getTime() / 1000)} +0000`],
    ]),
  );

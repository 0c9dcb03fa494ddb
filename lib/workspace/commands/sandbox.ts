import { execFile } from "node:child_process";
import { lstat, readdir, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { env } from "@/lib/env";
import { toolchainPaths, toolchainVariables } from "./toolchain";

/** The program and its arguments, short of the checkout and the command; or why there is no sandbox. */
export type Sandbox = { words: string[] } | { fault: string };

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"];
const ISOLATION = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"];
// Postgres and Chromium refuse to run as root.
const AS_NOBODY = ["--unshare-user", "--uid", "65534", "--gid", "65534"];
/** Where a service's settings are usually put, whatever their mode. */
const SETTINGS = /sekisho|^\/etc\/(systemd|environment|default|sysconfig)$/i;

const holds = (outer: string, inner: string) => join(inner, "/").startsWith(join(outer, "/"));
const resolved = async (paths: string[]) =>
  (await Promise.all(paths.map((path) => realpath(path).catch(() => null)))).filter((path) => path !== null);

/** Covers what not everyone may read. The server's account, which may be root, still owns it inside the sandbox. */
async function coverPrivate(path: string): Promise<string[]> {
  const found = await lstat(path).catch(() => null);
  if (!found || found.isSymbolicLink()) return [];
  const isPrivate = (found.mode & 0o004) === 0 || SETTINGS.test(path);
  if (!found.isDirectory()) return isPrivate ? ["--ro-bind", "/dev/null", path] : [];
  if (isPrivate) return ["--tmpfs", path];
  const names = await readdir(path).catch(() => []);
  return (await Promise.all(names.map((name) => coverPrivate(join(path, name))))).flat();
}

/** Nothing is in sight but the system and the toolchain, both read-only. */
async function mounts(): Promise<string[]> {
  const hidden = await resolved([homedir(), dirname(env.gitStore), process.cwd()]);
  const covered = hidden.filter((path) => SYSTEM.some((system) => system !== path && holds(system, path)));
  const inSight = (path: string) =>
    SYSTEM.some((system) => holds(system, path)) && !covered.some((cover) => holds(cover, path));

  const tools: string[] = [];
  const wanted = [...(await toolchainPaths(toolchainVariables())), ...(await resolved(["/etc/resolv.conf"]))];
  for (const path of wanted.sort()) {
    const [real] = await resolved([path]);
    if (!real || hidden.some((secret) => holds(real, secret))) continue;
    for (const one of [real, path]) if (!inSight(one) && !tools.some((tool) => holds(tool, one))) tools.push(one);
  }
  return [
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...SYSTEM.flatMap((path) => ["--ro-bind-try", path, path]),
    ...(await coverPrivate("/etc")),
    ...covered.flatMap((path) => ["--tmpfs", path]),
    ...tools.flatMap((path) => ["--ro-bind", path, path]),
  ];
}

/** Tries bubblewrap now, since a container or a security policy may forbid what it needs. */
export async function findSandbox(): Promise<Sandbox> {
  if (process.platform !== "linux") return { fault: "bubblewrap runs only on Linux" };
  const view = await mounts();
  let fault = "";
  for (const account of process.getuid?.() === 0 ? [AS_NOBODY, []] : [[]]) {
    const words = [...ISOLATION, ...account, ...view];
    try {
      const options = { cwd: "/", env: toolchainVariables() as NodeJS.ProcessEnv, timeout: 30_000 };
      await promisify(execFile)(env.bubblewrap, [...words, process.execPath, "--version"], options);
      return { words: [env.bubblewrap, ...words] };
    } catch (error) {
      const { code, stderr } = error as { code?: string; stderr?: string };
      fault = code === "ENOENT" ? "bubblewrap is not installed" : stderr?.trim() || "bubblewrap did not start";
    }
  }
  return { fault };
}

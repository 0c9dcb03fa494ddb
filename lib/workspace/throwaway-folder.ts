import { chmod, lstat, mkdir, mkdtemp, readdir, realpath, rm, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { sha256 } from "@/lib/domain/sha256";
import { env } from "@/lib/env";
import { log } from "@/lib/log";

const HEARTBEAT_MS = 60_000;
const ABANDONED_MS = 30 * HEARTBEAT_MS;

const home = () => join(env.gitStore, "checkouts");
const thisHost = () => sha256(hostname()).slice(0, 8);

async function makeWritable(folder: string) {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name));
  }
}

/** A command may leave read-only folders behind. What still cannot be removed is tried again by the next sweep. */
async function remove(folder: string) {
  const attempt = () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await attempt()
    .catch(() => makeWritable(folder).then(attempt))
    .catch((err) => log.warn({ err, folder }, "a checkout could not be removed"));
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Removes what a crash left. Process ids are reused and mean nothing on another machine, so silence counts too. */
export async function sweepThrowaways(): Promise<void> {
  for (const name of await readdir(home()).catch(() => [])) {
    const [host, pid] = name.split("-");
    const folder = join(home(), name);
    const found = await lstat(folder).catch(() => null);
    if (!found?.isDirectory()) continue;
    if (Date.now() - found.mtimeMs > ABANDONED_MS || (host === thisHost() && hasEnded(Number(pid)))) {
      await remove(folder);
    }
  }
}

/** Lends `work` an empty private folder, by its real path, and removes it however the work ends. */
export async function withThrowaway<T>(work: (folder: string) => Promise<T>): Promise<T> {
  await mkdir(home(), { recursive: true, mode: 0o700 });
  await sweepThrowaways();
  const folder = await realpath(await mkdtemp(join(home(), `${thisHost()}-${process.pid}-`)));
  const heartbeat = setInterval(() => utimes(folder, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  try {
    return await work(folder);
  } finally {
    clearInterval(heartbeat);
    await remove(folder);
  }
}

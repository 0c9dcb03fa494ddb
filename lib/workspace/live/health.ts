import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { succeeded } from "@/lib/domain/commands/command";
import { type EnvironmentConfig, isAddress } from "@/lib/domain/commands/config";
import type { Lack } from "@/lib/domain/commands/environment";
import type { Shell } from "../commands/shell";

export type Check = { name: string; check: string; worstStatus?: number };

const CHECK_SECONDS = 20;

/** The address itself need only answer: its first page may well ask for a sign-in. */
export const checksOf = ({ address, health }: EnvironmentConfig): Check[] => [
  ...health,
  ...(address ? [{ name: address, check: address, worstStatus: 499 }] : []),
];

/** Null if it is healthy. A redirect is not followed, since it could lead anywhere. */
async function faultOf(shell: Shell, { check, worstStatus = 399 }: Check): Promise<string | null> {
  if (!isAddress(check)) {
    const record = await shell.run(check, { seconds: CHECK_SECONDS, quiet: true, regardless: true });
    return succeeded(record) ? null : `exit ${record.exitCode ?? record.end}\n${record.output.slice(-500)}`.trim();
  }
  return new Promise((resolve) => {
    get(check, { agent: false, signal: AbortSignal.timeout(CHECK_SECONDS * 1000) }, (response) => {
      const { statusCode = 500 } = response.destroy();
      resolve(statusCode > worstStatus ? `HTTP ${statusCode}` : null);
    }).on("error", (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
  });
}

export async function failing(shell: Shell, checks: Check[]): Promise<Lack[]> {
  const faults = await Promise.all(checks.map((check) => faultOf(shell, check)));
  return checks.flatMap(({ name }, index) => {
    const detail = faults[index];
    return detail ? [{ code: "unhealthy" as const, name, detail }] : [];
  });
}

/** Looks until what it sees will do or the time is up, and gives the last thing that it saw. */
export async function poll<T>(seconds: number, look: () => Promise<T>, willDo: (seen: T) => boolean): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (let pause = 100; ; pause = Math.min(pause * 1.5, 1000)) {
    const seen = await look();
    if (willDo(seen) || Date.now() > deadline) return seen;
    await sleep(pause);
  }
}

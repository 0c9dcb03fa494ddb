import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { describeProcess } from "../bin/system/processes.mjs";

/** The command lines of the living processes that hold this mark. */
export function processesWith(mark: string): string[] {
  const ids = existsSync("/proc/self")
    ? readdirSync("/proc")
    : execFileSync("/bin/ps", ["-A", "-o", "pid="], { encoding: "utf8" }).split("\n");
  return ids.flatMap((id) => describeProcess(Number(id))?.command ?? []).filter((command) => command.includes(mark));
}

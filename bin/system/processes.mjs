import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const hasProc = existsSync("/proc/self/stat");

/**
 * What runs under a process id now, or null if nothing does. Ids are reused, so `started` tells two holders apart.
 * A zombie counts as gone: in a container, nobody may ever collect it.
 * @param {number} pid
 * @returns {{ started: string, command: string } | null}
 */
export function describeProcess(pid) {
  if (!Number.isInteger(pid) || pid <= 0) return null;
  return hasProc ? fromProc(pid) : fromPs(pid);
}

/** @param {number} pid */
function fromProc(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (fields[0] === "Z") return null;
    return { started: fields[19] ?? "", command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ") };
  } catch {
    return null;
  }
}

/** @param {number} pid */
function fromPs(pid) {
  const { stdout } = spawnSync("/bin/ps", ["-ww", "-o", "stat=,lstart=,command=", "-p", String(pid)], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C", TZ: "UTC" },
  });
  const [state, ...words] = stdout.trim().split(/\s+/);
  if (!state || state.startsWith("Z")) return null;
  return { started: words.slice(0, 5).join("").replaceAll(":", ""), command: words.slice(5).join(" ") };
}

/**
 * Signals a process (or, by a negative id, its group) that may have ended already.
 * @param {number} pid
 * @param {NodeJS.Signals} name
 */
export function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch {
    // It is gone, which is what the signal was for.
  }
}

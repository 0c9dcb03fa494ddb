import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { entriesOf } from "../system/files.mjs";
import { LaunchError } from "../system/launch-error.mjs";
import { onPath } from "../system/run-program.mjs";
import { condaSource, fetchedFirst, fetchProgram, npmSource } from "./fetch-program.mjs";

/** @param {string} version Such as `22.12.0`. */
export function isCurrentNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12);
}

/**
 * A Node that is new enough: one that is installed, else conda-forge's, else npm's.
 * @returns {Promise<{ program: string, origin: string }>}
 */
export async function findNode() {
  const installed = installedPrograms().find(runsAndIsCurrent);
  if (installed) return { program: installed, origin: dirname(installed) };
  for (const source of fetchedFirst(sources())) {
    if ((await fetchProgram(source)) && runsAndIsCurrent(source.program)) return source;
  }
  throw new LaunchError(
    `Sekisho needs Node 22.12 or newer and could not fetch it (this is ${process.versions.node}): install it, then try again.`,
  );
}

/** @param {string} program */
function runsAndIsCurrent(program) {
  const { stdout } = spawnSync(program, ["--version"], { encoding: "utf8" });
  return isCurrentNode(/^v(\S+)/.exec(stdout ?? "")?.[1] ?? "");
}

function installedPrograms() {
  const kegs = ["/opt/homebrew/opt", "/usr/local/opt", "/home/linuxbrew/.linuxbrew/opt"]
    .flatMap(entriesOf)
    .filter((keg) => /\/node(@\d+)?$/.test(keg));
  const managed = entriesOf(join(process.env.NVM_DIR || join(homedir(), ".nvm"), "versions/node"));
  return [...onPath("node"), ...[...kegs, ...managed].map((folder) => join(folder, "bin/node"))];
}

function sources() {
  const conda = condaSource("nodejs", "24");
  const platform = `${process.platform}-${process.arch}`;
  const name = platform === "darwin-arm64" ? `node-bin-${platform}` : `node-${platform}`;
  const npm = npmSource(name, "24.18.1");
  return [
    { ...conda, program: join(conda.folder, "bin/node") },
    { ...npm, program: join(npm.folder, "node_modules", name, "bin/node") },
  ];
}

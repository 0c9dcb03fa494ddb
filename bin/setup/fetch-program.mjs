import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { programsFolder } from "../system/folders.mjs";
import { say } from "../system/launch-error.mjs";
import { withLock } from "../system/lock.mjs";
import { onPath, runProgram } from "../system/run-program.mjs";

/**
 * A place to get a program from.
 * @typedef {object} Source
 * @property {string} origin How the user is told about it.
 * @property {string} name
 * @property {string} folder Where it is, once fetched.
 * @property {() => string[] | null} command What fetches it; null if this machine has no such client.
 * @property {() => void} [finish]
 */

/**
 * @param {string} name
 * @param {string} version
 * @returns {Source}
 */
export function condaSource(name, version) {
  const folder = join(programsFolder(), `conda-${name}-${version}`);
  const args = [
    "create",
    "--yes",
    "--prefix",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    `${name}=${version}`,
  ];
  const command = () => {
    const [micromamba] = onPath("micromamba");
    return micromamba ? [micromamba, ...args] : null;
  };
  return { origin: "conda-forge", name: `${name} ${version}`, folder, command };
}

/**
 * @param {string} name
 * @param {string} version
 * @returns {Source}
 */
export function npmSource(name, version) {
  const folder = join(programsFolder(), `npm-${name.replace("@", "").replace("/", "-")}-${version}`);
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-bin-links"];
  const command = () => ["npm", "install", "--prefix", folder, ...flags, `${name}@${version}`];
  return { origin: "npm", name: `${name} ${version}`, folder, command };
}

/** @param {Source} source */
function isFetched(source) {
  return existsSync(join(source.folder, ".complete"));
}

/**
 * Fetches a program unless it is there already. False if this source cannot give it.
 * @param {Source} source
 */
export async function fetchProgram(source) {
  if (isFetched(source)) return true;
  const [program, ...args] = source.command() ?? [];
  if (!program) return false;
  // Programs hold no secrets, and Postgres may have to run them under another account.
  const umask = process.umask(0o022);
  try {
    mkdirSync(programsFolder(), { recursive: true });
    return await withLock(`${source.folder}.lock`, async () => {
      if (isFetched(source)) return true;
      say(`Fetching ${source.name} from ${source.origin}…`);
      rmSync(source.folder, { recursive: true, force: true });
      const { code, output } = await runProgram(program, args, { cwd: programsFolder() });
      if (code !== 0) {
        writeFileSync(`${source.folder}.log`, output);
        say(`That failed; ${source.folder}.log says why.`);
        return false;
      }
      source.finish?.();
      writeFileSync(join(source.folder, ".complete"), "");
      return true;
    });
  } finally {
    process.umask(umask);
  }
}

/**
 * The sources in the order to try them: one that was fetched before needs no network.
 * @template {Source} T
 * @param {T[]} sources
 */
export function fetchedFirst(sources) {
  return [...sources.filter(isFetched), ...sources.filter((source) => !isFetched(source))];
}

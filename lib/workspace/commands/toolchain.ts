import { existsSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { env } from "@/lib/env";

/** Version managers, by the variable that finds each from another home, and where each usually lies. */
const MANAGERS = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  RBENV_ROOT: ".rbenv",
  ASDF_DATA_DIR: ".asdf",
  VOLTA_HOME: ".volta",
  MISE_DATA_DIR: ".local/share/mise",
  PLAYWRIGHT_BROWSERS_PATH: ".cache/ms-playwright",
};

/** A folder that has one of these is a toolchain as a whole: conda, a virtual environment, a JDK, Go, Node, Homebrew. */
const SIGNS = ["conda-meta", "pyvenv.cfg", "jmods", "go.env", "include/node", "Cellar"];

/** What a command's environment starts from. Sekisho's own packages, which npm puts on the path, are not the project's. */
export function toolchainVariables(): Record<string, string> {
  const { PATH = "/usr/local/bin:/usr/bin:/bin", ...inherited } = env.forCommands;
  const folders = [...PATH.split(delimiter), dirname(process.execPath)];
  const managers = Object.entries(MANAGERS).map(([name, usual]) => [
    name,
    env.provider(name) ?? join(homedir(), usual),
  ]);
  return {
    CI: "true",
    LANG: "C.UTF-8",
    ...inherited,
    ...Object.fromEntries(managers.filter(([, folder = ""]) => existsSync(folder))),
    PATH: [...new Set(folders.filter((one) => isAbsolute(one) && !one.includes("/node_modules/")))].join(delimiter),
  };
}

/** A folder of programs, and those that its links lead to. */
async function withTargets(folder: string): Promise<string[]> {
  if (/^(\/usr)?\/s?bin$/.test(folder)) return [];
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const links = entries.filter((entry) => entry.isSymbolicLink());
  const targets = await Promise.all(links.map(({ name }) => realpath(join(folder, name)).then(dirname, () => "")));
  return [folder, ...targets.filter((target) => basename(target) === "bin")];
}

function withLibraries(folder: string): string[] {
  const prefix = dirname(folder);
  if (basename(folder) !== "bin") return [folder];
  // These hold much else: `~/.local` has keyrings, and `~/.cargo` a token.
  const shared =
    [prefix, dirname(prefix)].includes(homedir()) && (prefix === homedir() || basename(prefix).startsWith("."));
  if (!shared && SIGNS.some((sign) => existsSync(join(prefix, sign)))) return [prefix];
  return [folder, join(prefix, "lib"), join(prefix, "libexec")];
}

/** The folders and files that the programs on the path need. Some may not exist. */
export async function toolchainPaths(variables: Record<string, string>): Promise<string[]> {
  const programs = (await Promise.all((variables.PATH ?? "").split(delimiter).map(withTargets))).flat();
  const named = Object.entries(variables).filter(([name, value]) => name !== "PATH" && isAbsolute(value));
  return [...new Set([...programs.flatMap(withLibraries), ...named.map(([, path]) => path)])];
}

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";

/** Text, bytes, a symbolic link, or null to delete the file. */
export type Files = Record<string, string | Uint8Array | { link: string } | null>;

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1", NODE_ENV: "test" } as const;
const AUTHOR = ["-c", "user.name=Author", "-c", "user.email=author@example.test"];

/** A real repository at `path`, on `main`, with these files as its first commit. With null it has no commit. */
export function gitRepository(path: string, files: Files | null, initOptions: string[] = []) {
  function git(...words: string[]) {
    // Commits follow a test's clock.
    const dated = { ...env, GIT_COMMITTER_DATE: `${Math.floor(Date.now() / 1000)} +0000` };
    return execFileSync("git", [...AUTHOR, ...words], {
      cwd: path,
      env: dated,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  function commit(changes: Files, ...options: string[]): string {
    for (const [name, content] of Object.entries(changes)) {
      const file = join(path, name);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) rmSync(file);
      else if (typeof content === "object" && "link" in content) symlinkSync(content.link, file);
      else writeFileSync(file, content);
    }
    git("add", "--all", "--force");
    git("commit", "--quiet", "--allow-empty", "--message", randomUUID(), ...options);
    return git("rev-parse", "HEAD");
  }

  mkdirSync(path, { recursive: true });
  git("init", "--quiet", "--initial-branch=main", ...initOptions);
  if (files) commit(files);
  return { path, git, commit, head: () => git("rev-parse", "HEAD") };
}

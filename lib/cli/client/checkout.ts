// What the folder in which the command runs says about the branch and the commit.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { userPath } from "@/bin/system/folders.mjs";
import { launchEnv } from "../launch-env";
import { ClientError } from "./client-error";

/** Found without git, so that a git that fails is never taken for there being no checkout. */
export function checkoutRoot(folder = userPath(".")): string | null {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? null : checkoutRoot(dirname(folder));
}

function git(...words: string[]): string {
  const { status, stdout, stderr, error } = spawnSync("git", words, { cwd: userPath("."), encoding: "utf8" });
  if (status === 0) return stdout.trim();
  const cause = error?.message ?? stderr.trim().split("\n")[0];
  throw new ClientError("git-failed", `git could not read this checkout (${cause}). Mend it, or run this elsewhere.`);
}

/** Null for a detached head that no CI variable names. */
export function currentBranch(): string | null {
  const { GITHUB_HEAD_REF, GITHUB_REF } = launchEnv.all;
  const own = checkoutRoot() && git("branch", "--show-current");
  if (own && GITHUB_HEAD_REF && own !== GITHUB_HEAD_REF) {
    const said = `The checkout is on ${own}, but the pull request is from ${GITHUB_HEAD_REF}.`;
    throw new ClientError("other-branch", `${said} Check out its head, or give --branch.`);
  }
  return own || GITHUB_HEAD_REF || GITHUB_REF?.match(/^refs\/heads\/(.+)/)?.[1] || null;
}

/** Null outside a checkout and outside CI. */
export function currentCommit(): string | null {
  const { GITHUB_SHA, GITHUB_REF = "" } = launchEnv.all;
  const commit = checkoutRoot() ? git("rev-parse", "--verify", "HEAD") : GITHUB_SHA || null;
  if (commit === GITHUB_SHA && /^refs\/pull\/\d+\/merge$/.test(GITHUB_REF)) {
    const advice = "Give actions/checkout the ref github.event.pull_request.head.sha.";
    throw new ClientError("merge-commit", `This is the pull request's merge commit, which is on no branch. ${advice}`);
  }
  return commit;
}

/** Untracked files do not count, since a test run leaves its reports among them. */
export const hasUncommitted = () => checkoutRoot() !== null && git("status", "--porcelain", "-uno") !== "";

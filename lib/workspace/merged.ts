import { ancestorNamed, forkPoint } from "./change-set";
import { git } from "./git";
import { storeOf } from "./store";

const LIMITS = { seconds: 120, mostBytes: 48 * 1024 * 1024 };
const PATCH = ["-p", "-U0", "--full-index", "--no-renames", "--no-ext-diff", "--no-textconv", "--no-color"];

/** For each file of a patch, the lines that it adds and removes. A file with none is known by its new content and mode. */
async function editsIn(repositoryId: string, words: string[]): Promise<string[][]> {
  const { end, stdout, stderr } = await git(storeOf(repositoryId), words, LIMITS);
  if (end !== "done" && end !== "cut") throw new Error(`git ${words[0]} ${end}: ${stderr.trim()}`);
  const [, ...files] = stdout.toString().split(/^diff --git /m);
  return files.map((file) => {
    const [head = "", ...hunks] = file.split(/^@@.*$/m);
    const lines = hunks
      .flatMap((hunk) => hunk.split("\n"))
      .filter((line) => /^[+-].*[\p{L}\p{N}]/u.test(line))
      .map((line) => line.replace(/\s/g, ""));
    return lines.length > 0 ? [...new Set(lines)] : [head.replace(/^index \w+\.\./m, "").trim()];
  });
}

const halfOf = <T>(all: T[], holds: (one: T) => boolean) => all.filter(holds).length * 2 >= all.length;

/**
 * Whether a commit's work has reached `tip`. A squash or a rebase leaves no ancestry, and its conflicts change lines, so
 * it is enough that the history since they parted made half of the edits to half of the files. Later work undoes nothing.
 */
export async function isMerged(repositoryId: string, commit: string, tip: string): Promise<boolean> {
  if (await ancestorNamed(repositoryId, commit, tip)) return true;
  const files = await editsIn(repositoryId, ["diff", ...PATCH, await forkPoint(repositoryId, tip, commit), commit]);
  // The oldest first, since a history that is too long is cut.
  const history = ["log", ...PATCH, "--format=", "--first-parent", "-m", "--reverse", tip, `^${commit}`];
  const made = new Set((await editsIn(repositoryId, history)).flat());
  return halfOf(files, (edits) => halfOf(edits, (edit) => made.has(edit)));
}

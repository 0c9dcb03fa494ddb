import type { PinnedRepository } from "@/lib/domain/repositories/snapshot";
import { git } from "./git";
import { readTreeFile } from "./read-file";
import { storeOf } from "./store";
import type { TreeFile } from "./tree";

interface Match {
  /** With the repository's name. */
  path: string;
  line: number;
  text: string;
}

export interface Found {
  matches: Match[];
  /** Whether more may match than is given. */
  cut: boolean;
}

export const MOST_MATCHES = 60;
const MOST_MATCHES_IN_A_FILE = 8;
const MOST_FILES_OPENED = 100;
const CHARACTERS_AROUND = 100;

function matchesIn(path: string, text: string, words: string): Match[] {
  const wanted = words.toLowerCase();
  return text.split("\n").flatMap((line, index) => {
    const at = line.toLowerCase().indexOf(wanted);
    if (at < 0) return [];
    const [start, end] = [Math.max(0, at - CHARACTERS_AROUND), at + words.length + CHARACTERS_AROUND];
    const shown = `${start > 0 ? "…" : ""}${line.slice(start, end).trim()}${end < line.length ? "…" : ""}`;
    return [{ path, line: index + 1, text: shown.toWellFormed() }];
  });
}

/** Finds literal words among `files`. Git only names the files; each is then read, so a withheld one shows no line. */
export async function searchFiles(repository: PinnedRepository, files: TreeFile[], words: string): Promise<Found> {
  const { id, name, commit } = repository;
  const command = ["grep", "-l", "-z", "-I", "-i", "-F", "-e", words, commit];
  const { end, code, stdout, stderr } = await git(storeOf(id), command, { seconds: 30, mostBytes: 8 * 1024 * 1024 });
  // 1 means that nothing matched.
  if (end === "failed" && code !== 1) throw new Error(`git grep failed: ${stderr.trim()}`);
  const named = new Set(stdout.toString().normalize("NFC").split("\0"));
  const candidates = files.filter(({ path }) => named.has(`${commit}:${path}`));

  const found: Found = { matches: [], cut: end === "cut" || end === "timed-out" };
  for (const [index, file] of candidates.entries()) {
    if (index >= MOST_FILES_OPENED || found.matches.length >= MOST_MATCHES) return { ...found, cut: true };
    const read = await readTreeFile(id, file);
    const matches = "text" in read ? matchesIn(`${name}/${file.path}`, read.text, words) : [];
    found.matches.push(...matches.slice(0, MOST_MATCHES_IN_A_FILE));
    found.cut ||= matches.length > MOST_MATCHES_IN_A_FILE;
  }
  return found;
}

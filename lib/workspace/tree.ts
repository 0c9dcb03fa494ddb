import type { PinnedRepository } from "@/lib/domain/repositories/snapshot";
import { git } from "./git";
import { storeOf } from "./store";

export interface TreeFile {
  /** Within its repository. */
  path: string;
  /** As git has it, which may be in another Unicode form. */
  stored: string;
  mode: string;
  kind: "file" | "link" | "submodule";
  object: string;
  bytes: number;
}

export interface Tree {
  files: Map<string, TreeFile>;
  /** Whether the repository has more files than are held here. */
  cut: boolean;
}

export interface Entry {
  name: string;
  kind: TreeFile["kind"] | "folder";
  /** A file's bytes, or the number of files below a folder. */
  size: number;
}

const MOST_TREE_BYTES = 48 * 1024 * 1024;
const KINDS: Record<string, TreeFile["kind"]> = { "120000": "link", "160000": "submodule" };

/** Every path of a commit. Reads look a path up here and ask git for the object, so git never interprets one. */
export async function loadTree({ id, commit }: Pick<PinnedRepository, "id" | "commit">): Promise<Tree> {
  const words = ["ls-tree", "-r", "-z", "--long", commit];
  const { end, stdout, stderr } = await git(storeOf(id), words, { mostBytes: MOST_TREE_BYTES });
  if (end !== "done" && end !== "cut") throw new Error(`git ls-tree ${end}: ${stderr.trim()}`);
  const files = new Map<string, TreeFile>();
  for (const record of stdout.toString().split("\0").slice(0, -1)) {
    const tab = record.indexOf("\t");
    const [mode = "", , object = "", size] = record.slice(0, tab).split(/ +/);
    const stored = record.slice(tab + 1);
    const path = stored.normalize("NFC");
    files.set(path, { path, stored, mode, kind: KINDS[mode] ?? "file", object, bytes: Number(size) || 0 });
  }
  return { files, cut: end === "cut" };
}

/** The files at or below a path. */
export function filesUnder({ files }: Tree, place: string): TreeFile[] {
  return [...files.values()].filter(({ path }) => place === "" || path === place || path.startsWith(`${place}/`));
}

/** What stands directly in a folder, folders first. */
export function entriesOf(tree: Tree, folder: string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { path, kind, bytes } of filesUnder(tree, folder)) {
    const [name = "", ...below] = path.slice(folder === "" ? 0 : folder.length + 1).split("/");
    const size = (entries.get(name)?.size ?? 0) + 1;
    entries.set(name, below.length > 0 ? { name, kind: "folder", size } : { name, kind, size: bytes });
  }
  return [...entries.values()].sort((one, other) => Number(other.kind === "folder") - Number(one.kind === "folder"));
}

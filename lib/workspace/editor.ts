import { lstat, mkdir, readFile, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { editPath, type PathFault } from "@/lib/domain/implementer/edit-path";
import type { PinnedRepository } from "@/lib/domain/repositories/snapshot";
import { decodeText } from "@/lib/formats/decode-text";
import { type FileFault, readTreeFile } from "./read-file";
import { openReader, type Reader } from "./reader";
import { holdsSecret, isSecretPath } from "./secret-files";
import type { Checkout } from "./throwaway-checkout";
import { filesUnder, loadTree } from "./tree";

export const EDIT_LIMITS = { fileBytes: 512 * 1024, files: 100, bytes: 8 * 1024 * 1024 };

export type EditFault =
  | PathFault
  | Exclude<FileFault, "binary" | "encoding">
  | "not-utf8"
  | "in-the-way"
  | "exists"
  | "other-repository"
  | "write-too-large"
  | "too-much"
  | "no-match"
  | "several-matches";

class Refused extends Error {
  constructor(readonly fault: EditFault) {
    super(fault);
  }
}

function stop(fault: EditFault): never {
  throw new Refused(fault);
}

/** Null once it is done. A refused edit changes nothing. */
type Edited = Promise<EditFault | null>;

/** The implementer's hold on a checkout. Its calls are made one at a time. */
export interface Editor {
  /** The files as they are after the edits so far. Each `commit` of its snapshot may be a bare tree. */
  reader: Reader;
  write(path: string, text: string): Edited;
  replace(path: string, old: string, text: string): Edited;
  remove(path: string): Edited;
  move(from: string, to: string): Edited;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const withFeeds = (text: string) => text.replaceAll("\r\n", "\n");

/** The agent reads line feeds and no byte order mark, so what it writes gets back those that the file had. */
function inStyleOf(old: string, text: string): string {
  const ended = old.includes("\r\n") && !/(?<!\r)\n/.test(old) ? withFeeds(text).replaceAll("\n", "\r\n") : text;
  return old.startsWith("\uFEFF") && !ended.startsWith("\uFEFF") ? `\uFEFF${ended}` : ended;
}

/** The checkout must have been made without links. Reading goes through git's objects, like any snapshot's. */
export function openEditor({ snapshot, folder, git }: Checkout): Editor {
  let current = snapshot;
  const touched = new Set<string>();
  let bytes = 0;

  async function locate(given: string) {
    const path = editPath(given);
    if ("fault" in path) stop(path.fault);
    const { inner } = path;
    const repository = current.find(({ name }) => name === path.repository) ?? stop("outside");
    if (isSecretPath(inner)) stop("secret");
    const tree = await loadTree(repository);
    const names = inner.split("/");
    for (let depth = 1; depth < names.length; depth++) {
      const above = tree.files.get(names.slice(0, depth).join("/"));
      if (above) stop(above.kind === "file" ? "in-the-way" : above.kind);
    }
    const known = tree.files.get(inner);
    if (!known && filesUnder(tree, inner).length > 0) stop("folder");
    const read = known && (await readTreeFile(repository.id, known));
    const fault = read && "fault" in read ? read.fault : null;
    if (fault && fault !== "binary" && fault !== "encoding") stop(fault);

    const stored = known?.stored ?? inner;
    const file = join(folder, repository.name, stored);
    // A file system that ignores letter case may hold another file under this name.
    if (!known && (await lstat(file).catch(() => null))) stop("in-the-way");
    return { repository, stored, file, known, isText: fault === null };
  }
  type Place = Awaited<ReturnType<typeof locate>>;

  async function textAt({ known, file, isText }: Place): Promise<string> {
    if (!known) stop("missing");
    const content = await readFile(file);
    try {
      if (isText && !content.includes(0)) return utf8.decode(content);
    } catch {
      // Shift_JIS: writing it back would change its encoding.
    }
    return stop("not-utf8");
  }

  function spend(more: number, ...places: Place[]) {
    const files = new Set([...touched, ...places.map(({ file }) => file)]);
    if (files.size > EDIT_LIMITS.files || bytes + more > EDIT_LIMITS.bytes) stop("too-much");
    for (const file of files) touched.add(file);
    bytes += more;
  }

  async function note(repository: PinnedRepository, ...places: Place[]) {
    const paths = places.map(({ stored }) => `${stored}\0`).join("");
    await git(repository, ["update-index", "--add", "--remove", "-z", "--stdin"], paths);
    const commit = (await git(repository, ["write-tree"])).trim();
    current = current.map((pinned) => (pinned.id === repository.id ? { ...pinned, commit } : pinned));
  }

  async function put(place: Place, text: string) {
    const size = Buffer.byteLength(text);
    if (size > Math.max(EDIT_LIMITS.fileBytes, place.known?.bytes ?? 0)) stop("write-too-large");
    // What reads as binary would be in the patch, but in no diff and no audit.
    const decoded = decodeText(Buffer.from(text));
    if (text.includes("\0") || ("fault" in decoded && decoded.fault !== "empty")) stop("not-utf8");
    if (holdsSecret(place.stored, text)) stop("secret");
    spend(size, place);
    await mkdir(dirname(place.file), { recursive: true });
    await writeFile(place.file, text);
    await note(place.repository, place);
  }

  /** Git knows no empty folders, so one that stayed would stand in the way of a file of its name. */
  async function prune({ repository, file }: Place) {
    for (let above = dirname(file); above !== join(folder, repository.name); above = dirname(above)) {
      if (await rmdir(above).catch(() => true)) return;
    }
  }

  const attempt = (edit: () => Promise<void>): Edited =>
    edit().then(
      () => null,
      (error) => (error instanceof Refused ? error.fault : Promise.reject(error)),
    );

  return {
    reader: {
      get snapshot() {
        return current;
      },
      list: (path) => openReader(current).list(path),
      read: (path) => openReader(current).read(path),
      search: (words, path) => openReader(current).search(words, path),
      facts: () => openReader(current).facts(),
    },

    write: (path, text) =>
      attempt(async () => {
        const place = await locate(path);
        await put(place, place.known ? inStyleOf(await textAt(place), text) : text);
      }),

    replace: (path, old, text) =>
      attempt(async () => {
        const place = await locate(path);
        const whole = await textAt(place);
        const crlf = (part: string) => withFeeds(part).replaceAll("\n", "\r\n");
        const isCrlf = whole.includes(crlf(old)) && (old.includes("\n") || whole.includes("\r\n"));
        const [wanted, given] = isCrlf ? [crlf(old), crlf(text)] : [old, text];
        const at = whole.indexOf(wanted);
        if (at < 0) stop("no-match");
        if (whole.includes(wanted, at + 1)) stop("several-matches");
        await put(place, whole.slice(0, at) + given + whole.slice(at + wanted.length));
      }),

    remove: (path) =>
      attempt(async () => {
        const place = await locate(path);
        spend((place.known ?? stop("missing")).bytes, place);
        await rm(place.file);
        await prune(place);
        await note(place.repository, place);
      }),

    move: (from, to) =>
      attempt(async () => {
        const [source, target] = [await locate(from), await locate(to)];
        if (target.known) stop("exists");
        if (source.repository.id !== target.repository.id) stop("other-repository");
        spend((source.known ?? stop("missing")).bytes, source, target);
        await mkdir(dirname(target.file), { recursive: true });
        await rename(source.file, target.file);
        await prune(source);
        await note(source.repository, source, target);
      }),
  };
}

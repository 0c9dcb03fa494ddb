import { structuredPatch } from "diff";
import type { AuditFile } from "@/lib/domain/audit/audit-view";
import { maskCode } from "@/lib/domain/audit/mask";
import type { ScopeFile } from "@/lib/domain/audit/scope";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { openReader } from "./reader";

const MOST_EDITS = 2000;

function diffOf(before: string, after: string): string[] {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_EDITS });
  // With too many edits to match up, all of the old text gives way to all of the new. Nothing is cut.
  const marked = (mark: string, text: string) => (text === "" ? [] : text.split("\n").map((line) => mark + line));
  if (!patch) return [...marked("-", before), ...marked("+", after)];
  return patch.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
}

/** A file with its secrets masked, and its diff if its scope gives it one. Null if there is no such file. */
export async function showFile(snapshot: Snapshot, path: string, scoped?: ScopeFile): Promise<AuditFile | null> {
  if (scoped?.unread) return { path, text: null, unread: scoped.unread, diff: null };
  const read = await openReader(snapshot).read(path);
  if ("fault" in read && read.fault !== "missing" && read.fault !== "folder") {
    return { path, text: null, unread: read.fault, diff: null };
  }
  const text = "text" in read ? maskCode(read.text) : null;
  if (text === null && !scoped) return null;

  const commit = scoped?.since;
  if (!commit) return { path, text, unread: null, diff: null };
  // Only the repository that the path names is read, so the others' commits do not matter.
  const old = await openReader(snapshot.map((pinned) => ({ ...pinned, commit }))).read(scoped.from ?? path);
  return { path, text, unread: null, diff: diffOf("text" in old ? maskCode(old.text) : "", text ?? "") };
}

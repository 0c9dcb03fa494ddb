import { refuse, resultOf } from "@/lib/domain/refusal";
import { citedPaths } from "@/lib/domain/repositories/cited-paths";
import { type Snapshot, shortCommit, snapshotPath } from "@/lib/domain/repositories/snapshot";
import { openReader } from "@/lib/workspace/reader";
import { isPinned, pin } from "@/lib/workspace/store";
import { openCitableReader } from "./run-snapshot";

const MOST_CITED_FILES = 200;

/** The brief with the files that an output cites, so that the check of its quotations can stay pure. */
export async function withCitedFiles<Brief extends object>(brief: Brief, runId: string, output: unknown) {
  const paths = citedPaths(output).slice(0, MOST_CITED_FILES);
  if (paths.length === 0) return brief;
  // What cannot be read cannot be verified, and is shown as such.
  const opened = await resultOf(() => openCitableReader(runId));
  const citedFiles = new Map<string, string>();
  for (const path of paths) {
    const read = opened.ok && (await opened.value?.read(path));
    if (read && "text" in read) citedFiles.set(path, read.text);
  }
  return { ...brief, citedFiles };
}

/** For the source panel. It never fetches, since it is called within a transaction. */
export async function readCitedFile(snapshot: Snapshot | null, path: string) {
  const named = snapshotPath(path)?.split("/")[0];
  const repository = snapshot?.find(({ name }) => name === named) ?? refuse("no-such-file", { path });
  const { id, commit } = repository;
  if (!(await isPinned(id, commit)) && !(await pin(id, commit)))
    refuse("snapshot-lost", { commit: shortCommit(commit) });
  const read = await openReader([repository]).read(path);
  return "text" in read ? { text: read.text, commit } : refuse("no-such-file", { path });
}

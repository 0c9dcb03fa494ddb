import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { fetchBranch } from "@/lib/workspace/fetch";
import { openReader } from "@/lib/workspace/reader";
import { type Files, gitRepository } from "./git-repository";
import { scratch } from "./scratch";

export const localSource = (path: string, allowedFolders = [path]) =>
  ({ location: { kind: "folder", text: path }, credential: null, allowedFolders }) as const;

export async function pinRepository(name: string, path: string) {
  const id = randomUUID();
  return { id, name, ...(await fetchBranch(id, localSource(path), null)) };
}

/** A reader over real repositories, by name, with no database. */
export async function readerOf(repositories: Record<string, Files>) {
  const folder = scratch();
  const pinned = Object.entries(repositories).map(([name, files]) =>
    pinRepository(name, gitRepository(join(folder, name), files).path),
  );
  return openReader(await Promise.all(pinned));
}

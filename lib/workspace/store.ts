import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { env } from "@/lib/env";
import { git, gitOutput } from "./git";

/** Each repository has a bare store of its own, so that no commit of one project can be named from another. */
export const storeOf = (repositoryId: string) => join(env.gitStore, `${repositoryId}.git`);

/** Makes the store under another name first, so that two processes never see half of one. */
export async function ensureStore(repositoryId: string, objectFormat: "sha1" | "sha256"): Promise<string> {
  const store = storeOf(repositoryId);
  if (existsSync(store)) return store;
  await mkdir(env.gitStore, { recursive: true, mode: 0o700 });
  const draft = `${store}.${randomUUID()}`;
  try {
    await gitOutput(draft, ["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`]);
    await rename(draft, store);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    if (!existsSync(store)) throw error;
  }
  return store;
}

export const removeStore = (repositoryId: string) => rm(storeOf(repositoryId), { recursive: true, force: true });

/** Gives a commit a name that nothing moves, so that it outlives a force-push. False if the store lacks it. */
export async function pin(repositoryId: string, commit: string): Promise<boolean> {
  const { end } = await git(storeOf(repositoryId), ["update-ref", `refs/pinned/${commit}`, `${commit}^{commit}`]);
  return end === "done";
}

export async function isPinned(repositoryId: string, commit: string): Promise<boolean> {
  const { end } = await git(storeOf(repositoryId), ["show-ref", "--verify", "--quiet", `refs/pinned/${commit}`]);
  return end === "done";
}

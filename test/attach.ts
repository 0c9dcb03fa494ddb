import { join } from "node:path";
import { unwrap } from "@/lib/domain/refusal";
import { allowPlace } from "@/lib/operations/repositories/allowed-places";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import { type Files, gitRepository } from "./git-repository";
import type { Scene } from "./scene";
import { scratch } from "./scratch";

/** A real repository in a folder that the scene's admin allows, attached to its project. */
export async function attach({ admin, owner, project }: Scene, name: string, files: Files) {
  const folder = scratch();
  const repository = gitRepository(join(folder, name), files);
  const place = unwrap(await allowPlace(admin, { location: folder }));
  unwrap(await attachRepository(owner, { project, location: repository.path }));
  return { ...repository, place };
}

import { unwrap } from "@/lib/domain/refusal";
import { setRunConfig } from "@/lib/operations/commands/run-config";
import { allowPlace } from "@/lib/operations/repositories/allowed-places";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import type { Scene } from "../scene";
import { scratch } from "../scratch";
import { makeProduct } from "./product";

/** The tea shop, attached to the scene's project with its commands saved. */
export async function attachProduct({ admin, owner, project }: Pick<Scene, "admin" | "owner" | "project">) {
  const folder = scratch();
  const product = await makeProduct(folder);
  unwrap(await allowPlace(admin, { location: folder }));
  for (const { path } of [product.api, product.web]) unwrap(await attachRepository(owner, { project, location: path }));
  unwrap(await setRunConfig(admin, { project, ...product.config }));
  return product;
}

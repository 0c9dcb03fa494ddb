import { unwrap } from "@/lib/domain/refusal";
import { editContract } from "@/lib/operations/contract/change-contract";
import { readContract } from "@/lib/operations/contract/read-contract";
import { listFeatures } from "@/lib/operations/features/list-features";
import { startHeist } from "./grilling";
import type { Variant } from "./model-server/grilling-script";

/** A heist whose first draft waits for the Don's signature. */
export async function sitDown(variant: Variant = {}, before = async (_heist) => {}) {
  const g = await startHeist(variant);
  await before(g);
  await g.answerUntil("sign-contract");
  const read = async (version?: number) => unwrap(await readContract(g.viewer, { ...g.address, version }));

  /** Saves the newest text as `change` leaves it. */
  async function edit(change, caller = g.don) {
    const { id: basedOn, terms } = (await read()).contract;
    change(terms);
    return editContract(caller, { ...g.address, basedOn, terms });
  }

  const features = async () => unwrap(await listFeatures(g.viewer, { project: g.project })).features;
  return { ...g, read, edit, features };
}

import { unwrap } from "@/lib/domain/refusal";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { setSeats } from "@/lib/operations/seats/set-seats";
import { type Stage, workingRuns } from "./stage";

/** An idea whose dossier the owner is to write. The scout's is the one seat that the other heists have no use for. */
export async function addWaitingSeat({ owner, ownerId, project, text }: Stage): Promise<void> {
  unwrap(await setSeats(owner, { project, seats: { scout: { kind: "person", id: ownerId } } }));
  await workingRuns((delivery) => createHeist(owner, { project, slug: "classes", ...text.scouted }, delivery));
}

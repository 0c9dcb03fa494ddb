import { loadHeist } from "@/lib/db/load-heist";
import { lockHeist } from "@/lib/db/lock-heist";
import type { Writing } from "@/lib/db/transact";
import { hasGates } from "@/lib/domain/gates/confirmation";
import type { Command } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { askDon } from "../gates/ask-don";
import type { Context } from "../operation";
import { type Author, saveCommand } from "./save-command";

export type { Author };

/** Applies a command to a locked heist. If that leaves the Don free, they are asked about a gate that is ready. */
export async function applyCommand(writing: Writing, author: Author, before: HeistState, command: Command) {
  const heist = await saveCommand(writing, author, before, command);
  if (hasGates(heist)) await askDon(writing, author, heist.id);
  return heist;
}

/** Who the Don is, is read under the lock, so a handover cannot slip in between. */
export async function lockAsDon({ tx, actor }: Context<"own" | "member">, heistId: string): Promise<HeistState> {
  await lockHeist(tx, heistId);
  const don = await tx.user.findFirstOrThrow({
    where: { heists: { some: { id: heistId } } },
    select: { id: true, name: true },
  });
  if (don.id !== actor.person.id) refuse("not-the-don", { name: don.name });
  return loadHeist(tx, heistId);
}

/** For what only the Don may do. */
export async function changeAsDon(
  context: Context<"own" | "member">,
  heistId: string,
  command: Command,
): Promise<HeistState> {
  const author = { projectId: context.project.id, by: signatureOf(context.actor) };
  return applyCommand(context, author, await lockAsDon(context, heistId), command);
}

import { randomUUID } from "node:crypto";
import { loadHeist } from "@/lib/db/load-heist";
import { lockHeist } from "@/lib/db/lock-heist";
import { saveHeist } from "@/lib/db/save-heist";
import type { Writing } from "@/lib/db/transact";
import { type Command, decide } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import { refuse } from "@/lib/domain/refusal";
import { type Signature, signatureOf } from "@/lib/domain/signature";
import type { Context } from "../operation";

export interface Author {
  projectId: string;
  by: Signature;
}

/** Decides a command on a heist that is locked, and writes the rows, the ledger and the runs that follow from it. */
export async function applyCommand(writing: Writing, author: Author, before: HeistState, command: Command) {
  const change = decide(before, command, randomUUID);
  await saveHeist(writing, before, change);
  for (const event of change.events) writing.append({ ...event, ...author, heistId: before.id });
  return change.heist;
}

/** For what only the Don may do. Who the Don is, is read under the lock, so a handover cannot slip in between. */
export async function changeAsDon(
  context: Context<"own" | "member">,
  heistId: string,
  command: Command,
): Promise<HeistState> {
  const { tx, actor, project } = context;
  await lockHeist(tx, heistId);
  const don = await tx.user.findFirstOrThrow({
    where: { heists: { some: { id: heistId } } },
    select: { id: true, name: true },
  });
  if (don.id !== actor.person.id) refuse("not-the-don", { name: don.name });
  const author = { projectId: project.id, by: signatureOf(actor) };
  return applyCommand(context, author, await loadHeist(tx, heistId), command);
}

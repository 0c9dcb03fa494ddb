import { randomUUID } from "node:crypto";
import { saveHeist } from "@/lib/db/save-heist";
import type { Writing } from "@/lib/db/transact";
import { type Command, decide } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Signature } from "@/lib/domain/signature";

export interface Author {
  projectId: string;
  by: Signature;
}

/** Decides a command on a heist that is locked, and writes the rows, the ledger and the runs that follow from it. */
export async function saveCommand(writing: Writing, author: Author, before: HeistState, command: Command) {
  const change = decide(before, command, randomUUID);
  await saveHeist(writing, before, change);
  for (const event of change.events) writing.append({ ...event, ...author, heistId: before.id });
  return change.heist;
}

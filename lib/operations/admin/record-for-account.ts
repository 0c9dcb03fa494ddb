import type { Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { personSignature } from "@/lib/domain/signature";
import { projectIdsOf } from "../people/project-ids-of";

/** What an admin does to an account bears on its signature, so each of its projects is told. */
export async function recordForAccount(
  { tx, append, person }: Writing & { person: Person },
  kind: string,
  { id, name }: { id: string; name: string },
) {
  for (const projectId of await projectIdsOf(tx, id)) {
    append({ projectId, by: personSignature(person), kind, subjectId: id, data: { name } });
  }
}

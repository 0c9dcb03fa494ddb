import type { LedgerKind } from "@/lib/db/ledger";
import type { Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import type { JsonObject } from "@/lib/domain/json";
import { personSignature } from "@/lib/domain/signature";
import { projectIdsOf } from "../people/project-ids-of";

type Named = Pick<Person, "id" | "name">;

/** Who can sign in to an account bears on its signature, so each of its projects is told. That also wakes its streams. */
export async function recordForAccount(
  { tx, append, person }: Writing & { person: Named },
  kind: LedgerKind,
  { id, name }: Named,
  more: JsonObject = {},
) {
  for (const projectId of await projectIdsOf(tx, id)) {
    append({ projectId, by: personSignature(person), kind, subjectId: id, data: { name, ...more } });
  }
}

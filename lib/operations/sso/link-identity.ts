import { transact, type Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import type { Identity } from "@/lib/domain/people/sso";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { recordForAccount } from "../admin/record-for-account";
import { authorizeAccount } from "../authorize";

export async function insertIdentity(writing: Writing, person: Pick<Person, "id" | "name">, identity: Identity) {
  const { tx, now } = writing;
  const { issuer, subject, label } = identity;
  const data = { issuer, subject, label, userId: person.id, createdAt: now };
  const { count } = await tx.ssoIdentity.createMany({ data, skipDuplicates: true });
  if (count > 0) return recordForAccount({ ...writing, person }, "member.sso-linked", person, { issuer, subject });
  const holder = await tx.ssoIdentity.findFirst({ where: { issuer, subject } });
  if (holder?.userId !== person.id) refuse(holder ? "sso-taken" : "sso-already-linked");
}

/** No operation, since no caller may name an identity: it comes only from the provider's reply. */
export function linkIdentity(session: { userId: string; sessionEpoch: number }, identity: Identity) {
  return resultOf(() =>
    transact(async (writing) => {
      // A reset at the same moment either ends this session first, or finds the link and removes it.
      await writing.tx.$executeRaw`SELECT FROM "User" WHERE "id" = ${session.userId} FOR SHARE`;
      await insertIdentity(writing, await authorizeAccount(writing.tx, session, "person"), identity);
    }),
  );
}

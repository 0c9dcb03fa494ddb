import { transact } from "@/lib/db/transact";
import type { Language } from "@/lib/domain/language";
import type { Identity } from "@/lib/domain/people/sso";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { findInvitation, findOpenInvitation } from "../invitations/find-invitation";
import { takeInvitation } from "../invitations/take-invitation";
import { insertAccount } from "../people/accounts";
import { insertIdentity } from "./link-identity";

/** Makes an account with no password, its membership and its link, all or none. It never takes over an account. */
export function joinByIdentity(token: string, identity: Identity, language: Language) {
  return resultOf(() =>
    transact(async (writing) => {
      const { tx, now } = writing;
      const email = identity.verifiedEmail ?? (await findInvitation(tx, token, now)).email ?? refuse("sso-unverified");
      await findOpenInvitation(tx, token, email, now);
      if (await tx.user.count({ where: { email } })) refuse("sso-has-account");
      const name = identity.name ?? email.replace(/@.*/, "").slice(0, 100);
      const person = await insertAccount(writing, { name, email, passwordHash: null, language });
      const landing = await takeInvitation(writing, token, person);
      await insertIdentity(writing, person, identity);
      return landing;
    }),
  );
}

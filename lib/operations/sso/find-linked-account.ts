import { readDb } from "@/lib/db/client";
import type { Identity } from "@/lib/domain/people/sso";
import { refuse, resultOf } from "@/lib/domain/refusal";

/** The account that this identity signs in to. An equal e-mail address, verified or not, counts for nothing. */
export function findLinkedAccount({ issuer, subject }: Identity) {
  return resultOf(async () => {
    const user = await readDb().user.findFirst({ where: { identities: { some: { issuer, subject } } } });
    if (!user) return refuse("sso-not-linked");
    if (user.disabledAt) refuse("account-disabled");
    return { id: user.id, name: user.name, email: user.email, sessionEpoch: user.sessionEpoch };
  });
}

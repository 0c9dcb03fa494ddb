import { landingPath } from "@/lib/domain/people/invitation";
import { returnPath } from "@/lib/domain/people/return-path";
import type { Identity } from "@/lib/domain/people/sso";
import { refuse, resultOf, unwrap } from "@/lib/domain/refusal";
import { findLinkedAccount } from "@/lib/operations/sso/find-linked-account";
import { joinByIdentity } from "@/lib/operations/sso/join-by-identity";
import { linkIdentity } from "@/lib/operations/sso/link-identity";
import { sessionAccount } from "./session";
import { type Errand, startOf } from "./sso-errand";

/** Does the errand for someone whom the provider has vouched for. Gives their account, and the page to go on to. */
export function finishSso(errand: Errand, identity: Identity | null) {
  return resultOf(async () => {
    if (!identity) return refuse("sso-failed");
    let next = errand.to === "sign-in" ? returnPath(errand.next) : startOf(errand);
    if (errand.to === "link") {
      if ((await sessionAccount())?.id !== errand.userId) refuse("unauthenticated");
      unwrap(await linkIdentity(errand, identity));
    }
    // Someone who has an account goes back to the invitation, to accept it as that account.
    if (errand.to === "join") {
      const known = await findLinkedAccount(identity);
      if (!known.ok && known.refusal.code === "sso-not-linked") {
        next = landingPath(unwrap(await joinByIdentity(errand.token, identity, errand.language)));
      }
    }
    return { account: unwrap(await findLinkedAccount(identity)), next };
  });
}

import { expect, onTestFinished, test } from "vitest";
import { checkProvider } from "@/lib/auth/sso-provider";
import { db } from "@/lib/db/client";
import { identityFrom } from "@/lib/domain/people/sso";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import { startIdentityProvider } from "@/test/identity-provider";
import { outcome, tally } from "@/test/outcome";
import { makePerson, makeScene } from "@/test/scene";
import { changeAccount } from "../admin/change-account";
import { createInvitation } from "../invitations/create-invitation";
import { checkPassword } from "../people/check-password";
import { findLinkedAccount } from "./find-linked-account";
import { joinByIdentity } from "./join-by-identity";
import { linkIdentity } from "./link-identity";
import { allowLinking, unlinkIdentity } from "./own-links";

const ISSUER = "https://id.example.test/";
const someone = (claims = {}) => identityFrom(ISSUER, { sub: crypto.randomUUID(), ...claims });
const link = (person, identity, sessionEpoch = 0) => linkIdentity({ userId: person.id, sessionEpoch }, identity);

async function invitation({ owner, project }, email?: string) {
  return unwrap(await createInvitation(owner, { project, roles: ["auditor"], email }))
    .path.split("/")
    .at(-1);
}

test("only the issuer and the subject together find an account, and only an enabled one", async () => {
  const { admin, auditor, projectId } = await makeScene();
  const identity = someone({ email: auditor.email, email_verified: true });
  expect(await outcome(findLinkedAccount(identity))).toBe("sso-not-linked");
  unwrap(await link(auditor, identity));
  expect(await db().ledgerEntry.count({ where: { projectId, kind: "member.sso-linked" } })).toBe(1);

  expect(unwrap(await findLinkedAccount({ ...identity, verifiedEmail: admin.email })).id).toBe(auditor.id);
  expect(await outcome(findLinkedAccount({ ...identity, issuer: "https://other.example.test/" }))).toBe(
    "sso-not-linked",
  );
  unwrap(await changeAccount(admin, { userId: auditor.id, disabled: true }));
  expect(await outcome(findLinkedAccount(identity))).toBe("account-disabled");
});

test("an identity has one account and an account one identity, and an ended session links nothing", async () => {
  const [one, other, third] = [await makePerson("One"), await makePerson("Other"), await makePerson("Third")];
  const identity = someone();
  expect(await tally([link(one, identity), link(other, identity)])).toEqual({ ok: 1, "sso-taken": 1 });
  expect(await outcome(link(unwrap(await findLinkedAccount(identity)), someone()))).toBe("sso-already-linked");
  expect(await outcome(link(third, someone(), -1))).toBe("unauthenticated");
  expect(await outcome(allowLinking(third, { currentPassword: "a guess" }))).toBe("wrong-password");
});

test("joining takes a verified address or the invitation's own, and never an existing account", async () => {
  const scene = await makeScene();
  const join = (token, claims) => outcome(joinByIdentity(token, someone(claims), "en"));
  const open = await invitation(scene);
  expect(await join(open, { email: "new@example.test" })).toBe("sso-unverified");
  expect(await join(open, { email: scene.admin.email, email_verified: true })).toBe("sso-has-account");
  expect(await join(open, { email: "new@example.test", email_verified: true })).toBe("ok");
  expect(await join(open, { email: "late@example.test", email_verified: true })).toBe("invitation-dead");

  const addressed = await invitation(scene, "named@example.test");
  expect(await join(addressed, { email: "else@example.test", email_verified: true })).toBe("invitation-for-another");
  const identity = someone({ email: scene.admin.email, email_verified: false });
  unwrap(await joinByIdentity(addressed, identity, "en"));
  const { id: userId, email } = unwrap(await findLinkedAccount(identity));
  expect(email).toBe("named@example.test");

  // With no password, the link is the only way in, and stays.
  expect(await outcome(checkPassword({ email, password: "" }))).toBe("wrong-credentials");
  expect(await outcome(unlinkIdentity({ userId }, { currentPassword: "" }))).toBe("wrong-password");
});

test("discovery names what is wrong with the provider", async () => {
  const { issuer, stop } = await startIdentityProvider("http://127.0.0.1/callback", {});
  onTestFinished(stop);
  const check = (address: string) => outcome(resultOf(() => checkProvider({ issuer: address })));
  expect(await check(`${issuer}/`)).toBe("ok");
  expect(await check(`${issuer.replace("127.0.0.1", "localhost")}/`)).toBe("sso-wrong-issuer");
  expect(await check(`${issuer}/realm`)).toBe("sso-unreachable");
});

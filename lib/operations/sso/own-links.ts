import { z } from "zod";
import { refuse } from "@/lib/domain/refusal";
import { recordForAccount } from "../admin/record-for-account";
import { accountOperation, accountQuery } from "../operation";
import { confirmPassword } from "../people/check-password";

const Confirmed = z.object({ currentPassword: z.string() });

export const readAccount = accountQuery({
  allow: "person",
  input: z.object({}),
  async run({ tx, person }) {
    const { language, passwordHash, identities } = await tx.user.findUniqueOrThrow({
      where: { id: person.id },
      include: { identities: { select: { issuer: true, label: true, createdAt: true } } },
    });
    return { ...person, language, hasPassword: passwordHash !== null, identities };
  },
});

/** A link outlasts the session, so whoever finds a browser signed in must not be able to make one. */
export const allowLinking = accountOperation({
  allow: "person",
  input: Confirmed,
  prepare: ({ currentPassword }, person) => confirmPassword(person, currentPassword),
  run: async ({ person }, _, { sessionEpoch }) => ({ userId: person.id, sessionEpoch }),
});

/** The password shows that a way in remains. Every session ends, since any may have come through the link. */
export const unlinkIdentity = accountOperation({
  allow: "person",
  input: Confirmed,
  prepare: ({ currentPassword }, person) => confirmPassword(person, currentPassword),
  async run(context) {
    const { tx, person } = context;
    await tx.user.update({ where: { id: person.id }, data: { sessionEpoch: { increment: 1 } } });
    const { count } = await tx.ssoIdentity.deleteMany({ where: { userId: person.id } });
    if (count === 0) refuse("not-found");
    await recordForAccount(context, "member.sso-unlinked", person);
    return { email: person.email };
  },
});

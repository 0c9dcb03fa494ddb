import { z } from "zod";
import { accountQuery } from "../operation";

export const listAccounts = accountQuery({
  allow: "admin",
  input: z.object({}),
  async run({ tx }) {
    const rows = await tx.user.findMany({
      include: { identities: { select: { issuer: true } } },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    const accounts = rows.map(({ id, name, email, admin, disabledAt, resetAt, passwordHash, identities }) => ({
      ...{ id, name, email, admin, disabledAt, resetAt },
      hasPassword: passwordHash !== null,
      sso: identities.length > 0,
    }));
    return { accounts };
  },
});

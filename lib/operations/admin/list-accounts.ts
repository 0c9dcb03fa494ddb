import { z } from "zod";
import { accountQuery } from "../operation";
import { pagingByTime } from "../paging";

const PAGES = pagingByTime("accounts", "createdAt", "asc");

export const listAccounts = accountQuery({
  allow: "admin",
  input: z.object(PAGES.fields),
  async run({ tx }, asked) {
    const { rows, nextCursor } = await PAGES.read(asked, ({ after, ...window }) =>
      tx.user.findMany({
        where: after,
        include: { identities: { select: { issuer: true } } },
        ...window,
      }),
    );
    const accounts = rows.map(({ id, name, email, admin, disabledAt, resetAt, passwordHash, identities }) => ({
      ...{ id, name, email, admin, disabledAt, resetAt },
      hasPassword: passwordHash !== null,
      sso: identities.length > 0,
    }));
    return { accounts, nextCursor };
  },
});

import { z } from "zod";
import { accountQuery } from "../operation";

export const listAccounts = accountQuery({
  allow: "admin",
  input: z.object({}),
  run: async ({ tx }) => ({
    accounts: await tx.user.findMany({
      select: { id: true, name: true, email: true, admin: true, disabledAt: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),
  }),
});

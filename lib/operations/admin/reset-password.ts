import { z } from "zod";
import { Id } from "@/lib/domain/input";
import { NewPassword } from "@/lib/domain/people/account";
import { refuse } from "@/lib/domain/refusal";
import { accountOperation } from "../operation";
import { guessKey } from "../people/check-password";
import { hashPassword } from "../people/password-hash";
import { recordForAccount } from "./record-for-account";

/** For a forgotten password. It ends the account's sessions, and its wait after too many guesses. */
export const resetPassword = accountOperation({
  allow: "admin",
  input: z.object({ userId: Id, password: NewPassword }),
  prepare: ({ password }) => hashPassword(password),
  async run(context, { userId }, passwordHash) {
    const [account] = await context.tx.user.updateManyAndReturn({
      where: { id: userId },
      data: { passwordHash, resetAt: context.now, resetByName: context.person.name, sessionEpoch: { increment: 1 } },
      select: { id: true, name: true, email: true },
    });
    if (!account) return refuse("not-found");
    await context.tx.signInAttempt.deleteMany({ where: { key: guessKey(account.email) } });
    await recordForAccount(context, "member.password-reset", account);
    return { userId };
  },
});

import { z } from "zod";
import { forgetCounts } from "@/lib/db/rate-counts";
import { Id, orElse } from "@/lib/domain/input";
import { NewPassword } from "@/lib/domain/people/account";
import { RESET_KINDS } from "@/lib/domain/people/reset-mark";
import { guessPrefix } from "@/lib/domain/people/throttle";
import { refuse } from "@/lib/domain/refusal";
import { personSignature } from "@/lib/domain/signature";
import { accountOperation } from "../operation";
import { guessKey } from "../people/check-password";
import { hashPassword } from "../people/password-hash";
import { recordForAccount } from "./record-for-account";

/** For a forgotten password or a stolen account. Afterwards the new password is the only way to sign in. */
export const resetPassword = accountOperation({
  allow: "admin",
  input: z.object({ userId: Id, password: NewPassword, revokeTokens: orElse(z.boolean(), false) }),
  prepare({ userId, password }, admin) {
    // It would be a change of password that asks for no current one.
    return userId === admin.id ? refuse("own-reset") : hashPassword(password);
  },
  async run(context, { userId, revokeTokens }, passwordHash) {
    const { tx, now, person, append } = context;
    const revoked = revokeTokens
      ? await tx.token.updateManyAndReturn({ where: { ownerId: userId, revokedAt: null }, data: { revokedAt: now } })
      : [];
    const [account] = await tx.user.updateManyAndReturn({
      where: { id: userId },
      data: { passwordHash, resetAt: now, resetByName: person.name, sessionEpoch: { increment: 1 } },
      select: { id: true, name: true, email: true },
    });
    if (!account) return refuse("not-found");
    const unlinked = await tx.ssoIdentity.deleteMany({ where: { userId } });
    await forgetCounts(tx, now, guessPrefix(guessKey(account.email)));

    await recordForAccount(context, RESET_KINDS.now, account, { ssoUnlinked: unlinked.count > 0 });
    for (const { id, projectId, name, scope } of revoked) {
      append({ projectId, by: personSignature(person), kind: "token.revoked", subjectId: id, data: { name, scope } });
    }
    return { userId };
  },
});

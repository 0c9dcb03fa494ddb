import { z } from "zod";
import { NewPassword } from "@/lib/domain/people/account";
import { refuse, unwrap } from "@/lib/domain/refusal";
import { accountOperation } from "../operation";
import { checkPassword } from "./check-password";
import { hashPassword } from "./password-hash";

/** Ends every session of the account. Guesses at the current password are throttled like those at sign-in. */
export const changePassword = accountOperation({
  allow: "person",
  input: z.object({ currentPassword: z.string(), password: NewPassword }),
  async prepare({ currentPassword, password }, { email }) {
    const checked = await checkPassword({ email, password: currentPassword });
    if (!checked.ok && checked.refusal.code === "wrong-credentials") {
      refuse("wrong-password", { field: "currentPassword" });
    }
    return { sessionEpoch: unwrap(checked).sessionEpoch, passwordHash: await hashPassword(password) };
  },
  async run({ tx, person }, _, { sessionEpoch, passwordHash }) {
    const { count } = await tx.user.updateMany({
      where: { id: person.id, sessionEpoch },
      data: { passwordHash, sessionEpoch: { increment: 1 } },
    });
    return count > 0 ? { email: person.email } : refuse("wrong-password", { field: "currentPassword" });
  },
});

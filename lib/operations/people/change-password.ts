import { z } from "zod";
import { NewPassword } from "@/lib/domain/people/account";
import { refuse } from "@/lib/domain/refusal";
import { recordForAccount } from "../admin/record-for-account";
import { accountOperation } from "../operation";
import { confirmPassword } from "./check-password";
import { hashPassword } from "./password-hash";

/** Ends every session of the account. */
export const changePassword = accountOperation({
  allow: "person",
  input: z.object({ currentPassword: z.string(), password: NewPassword }),
  async prepare({ currentPassword, password }, person) {
    return { ...(await confirmPassword(person, currentPassword)), passwordHash: await hashPassword(password) };
  },
  async run(context, _, { sessionEpoch, passwordHash }) {
    const { tx, person } = context;
    const { count } = await tx.user.updateMany({
      where: { id: person.id, sessionEpoch },
      data: { passwordHash, sessionEpoch: { increment: 1 } },
    });
    if (count === 0) refuse("wrong-password", { field: "currentPassword" });
    await recordForAccount(context, "member.password-changed", person);
    return { email: person.email };
  },
});

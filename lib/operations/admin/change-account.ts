import { z } from "zod";
import { Id, maybe } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { personSignature } from "@/lib/domain/signature";
import { accountOperation } from "../operation";
import { lockAdmins } from "../people/accounts";
import { holdQueues } from "../tolerance/request-queue";
import { withdrawMotions } from "../tolerance/withdraw-motions";
import { recordForAccount } from "./record-for-account";

export const changeAccount = accountOperation({
  allow: "admin",
  input: z.object({ userId: Id, admin: maybe(z.boolean()), disabled: maybe(z.boolean()) }),
  async run(context, { userId: id, ...asked }) {
    const { tx, now } = context;
    const reorderQueues = await holdQueues(context, { members: { some: { userId: id } } });
    await lockAdmins(tx);
    const account = (await tx.user.findUnique({ where: { id } })) ?? refuse("not-found");
    const { admin = account.admin, disabled = account.disabledAt !== null } = asked;
    const otherAdmins = await tx.user.count({ where: { admin: true, disabledAt: null, id: { not: id } } });
    if (otherAdmins === 0 && (disabled || !admin)) refuse("last-admin");

    const switched = disabled !== (account.disabledAt !== null);
    // The new epoch keeps old sessions ended when the account is enabled again.
    const standing = switched ? { disabledAt: disabled ? now : null, sessionEpoch: { increment: 1 } } : {};
    await tx.user.update({ where: { id }, data: { admin, ...standing } });
    if (switched) await recordForAccount(context, disabled ? "member.disabled" : "member.enabled", account);
    if (disabled) await withdrawMotions(context, personSignature(context.person), { personId: id });
    if (admin !== account.admin) {
      await recordForAccount(context, admin ? "member.made-admin" : "member.no-longer-admin", account);
    }
    await reorderQueues();
    return { admin, disabled };
  },
});

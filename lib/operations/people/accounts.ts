import type { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { lockName } from "@/lib/db/lock-name";
import type { Writing } from "@/lib/db/transact";
import type { Language } from "@/lib/domain/language";
import type { NewAccount } from "@/lib/domain/people/account";
import { refuse } from "@/lib/domain/refusal";
import { hashPassword } from "./password-hash";

export const lockAdmins = (tx: Tx) => lockName(tx, "admins");

export const hasAdmin = async (tx: Tx) => (await tx.user.count({ where: { admin: true } })) > 0;

export async function withHashedPassword({ name, email, password }: z.output<typeof NewAccount>) {
  return { name, email, passwordHash: await hashPassword(password) };
}

type Account = { name: string; email: string; passwordHash: string | null; admin?: boolean; language?: Language };

/** Only ever adds: an address that has an account is refused, whoever asks. */
export async function insertAccount({ tx, now }: Writing, account: Account) {
  if (account.admin) {
    await lockAdmins(tx);
    await tx.setupLink.deleteMany();
  }
  const [user] = await tx.user.createManyAndReturn({
    data: { ...account, createdAt: now },
    skipDuplicates: true,
    select: { id: true, name: true, email: true },
  });
  return user ?? refuse("email-taken", { field: "email", email: account.email });
}

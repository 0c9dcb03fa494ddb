import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { snapshot, transact } from "@/lib/db/transact";
import { Id, maybe, parseInput } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { NewAccount } from "@/lib/domain/people/account";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { insertAccount, lockAdmins, withHashedPassword } from "./accounts";
import { setupState } from "./read-setup";

const Input = NewAccount.extend({ token: Id, language: maybe(z.enum(LANGUAGES)) });

async function checkLink(tx: Tx, token: string) {
  if ((await setupState(tx, token)) !== "open") refuse("setup-link-dead");
}

/** Makes the first admin. The link stands in for a caller. */
export function completeSetup(raw: z.input<typeof Input>) {
  return resultOf(async () => {
    const { token, language, ...input } = parseInput(Input, raw);
    // Checked first as well, so that no hash is worked out for someone without a link.
    await snapshot((tx) => checkLink(tx, token));
    const account = await withHashedPassword(input);
    return transact(async (writing) => {
      await lockAdmins(writing.tx);
      await checkLink(writing.tx, token);
      return insertAccount(writing, { ...account, admin: true, language });
    });
  });
}

import { z } from "zod";
import { snapshot, transact } from "@/lib/db/transact";
import { Id, maybe, parseInput } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { NewAccount } from "@/lib/domain/people/account";
import { resultOf } from "@/lib/domain/refusal";
import { insertAccount, withHashedPassword } from "../people/accounts";
import { findOpenInvitation } from "./find-invitation";
import { takeInvitation } from "./take-invitation";

const Input = NewAccount.extend({ token: Id, language: maybe(z.enum(LANGUAGES)) });

/** Makes an account and its membership, both or neither. The link stands in for a caller. */
export function joinByInvitation(raw: z.input<typeof Input>) {
  return resultOf(async () => {
    const { token, language, ...input } = parseInput(Input, raw);
    // Checked first as well, so that no hash is worked out for someone without a link.
    await snapshot((tx) => findOpenInvitation(tx, token, input.email, new Date()));
    const account = await withHashedPassword(input);
    return transact(async (writing) =>
      takeInvitation(writing, token, await insertAccount(writing, { ...account, language })),
    );
  });
}

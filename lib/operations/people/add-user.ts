import { z } from "zod";
import { transact } from "@/lib/db/transact";
import { orElse, parseInput } from "@/lib/domain/input";
import { NewAccount } from "@/lib/domain/people/account";
import { type Result, resultOf } from "@/lib/domain/refusal";
import { insertAccount, withHashedPassword } from "./accounts";

const Input = NewAccount.extend({ admin: orElse(z.boolean(), false) });

/** For the command line, whose user holds the database's own credentials. */
export function addUser(raw: z.input<typeof Input>): Promise<Result<{ id: string }>> {
  return resultOf(async () => {
    const input = parseInput(Input, raw);
    const account = { ...(await withHashedPassword(input)), admin: input.admin };
    const { id } = await transact((writing) => insertAccount(writing, account));
    return { id };
  });
}

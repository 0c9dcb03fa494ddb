import { NewAccount } from "@/lib/domain/people/account";
import { accountOperation } from "../operation";
import { insertAccount, withHashedPassword } from "../people/accounts";

export const createAccount = accountOperation({
  allow: "admin",
  input: NewAccount,
  prepare: withHashedPassword,
  run: (writing, _, account) => insertAccount(writing, account),
});

import { changeAccount } from "@/lib/operations/admin/change-account";
import { createAccount } from "@/lib/operations/admin/create-account";
import { listAccounts } from "@/lib/operations/admin/list-accounts";
import { resetPassword } from "@/lib/operations/admin/reset-password";
import { changePassword } from "@/lib/operations/people/change-password";
import { updateAccount } from "@/lib/operations/people/update-account";
import { readAccount, unlinkIdentity } from "@/lib/operations/sso/own-links";
import type { Route } from "../route";

export const ACCOUNT_ROUTES: Route[] = [
  { method: "GET", path: "/account", operation: readAccount },
  { method: "PATCH", path: "/account", operation: updateAccount },
  { method: "POST", path: "/account/password", operation: changePassword },
  { method: "POST", path: "/account/sso-removal", operation: unlinkIdentity },
  { method: "GET", path: "/accounts", operation: listAccounts },
  { method: "POST", path: "/accounts", operation: createAccount, status: 201 },
  { method: "PATCH", path: "/accounts/{userId}", operation: changeAccount },
  { method: "POST", path: "/accounts/{userId}/reset", operation: resetPassword },
];

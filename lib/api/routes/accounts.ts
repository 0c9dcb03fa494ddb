import { changeAccount } from "@/lib/operations/admin/change-account";
import { createAccount } from "@/lib/operations/admin/create-account";
import { listAccounts } from "@/lib/operations/admin/list-accounts";
import { resetPassword } from "@/lib/operations/admin/reset-password";
import { listWaiting } from "@/lib/operations/home/list-waiting";
import { acceptInvitation } from "@/lib/operations/invitations/accept-invitation";
import { changePassword } from "@/lib/operations/people/change-password";
import { updateAccount } from "@/lib/operations/people/update-account";
import { listExpiring } from "@/lib/operations/register/list-expiring";
import { readAccount, unlinkIdentity } from "@/lib/operations/sso/own-links";
import type { Route } from "../route";

export const ACCOUNT_ROUTES: Route[] = [
  { id: "readAccount", summary: "Read your account", method: "GET", path: "/account", operation: readAccount },
  {
    id: "updateAccount",
    summary: "Change your name or language",
    method: "PATCH",
    path: "/account",
    operation: updateAccount,
  },
  {
    id: "changePassword",
    summary: "Change your password, which ends every session",
    method: "POST",
    path: "/account/password",
    operation: changePassword,
  },
  {
    id: "unlinkIdentity",
    summary: "Unlink your account from single sign-on",
    method: "POST",
    path: "/account/sso-removal",
    operation: unlinkIdentity,
  },
  { id: "listAccounts", summary: "List all accounts", method: "GET", path: "/accounts", operation: listAccounts },
  {
    id: "createAccount",
    summary: "Create an account",
    method: "POST",
    path: "/accounts",
    operation: createAccount,
    status: 201,
  },
  {
    id: "changeAccount",
    summary: "Disable or enable an account, or change whether it is an admin",
    method: "PATCH",
    path: "/accounts/{userId}",
    operation: changeAccount,
  },
  {
    id: "resetPassword",
    summary: "Reset an account's password",
    method: "POST",
    path: "/accounts/{userId}/reset",
    operation: resetPassword,
  },
  {
    id: "listWaiting",
    summary: "List the heists that wait for you",
    method: "GET",
    path: "/account/waiting",
    operation: listWaiting,
  },
  {
    id: "listExpiring",
    summary: "Count your tolerances that end soon, by project",
    method: "GET",
    path: "/account/expiring-tolerances",
    operation: listExpiring,
  },
  {
    id: "acceptInvitation",
    summary: "Accept an invitation",
    method: "POST",
    path: "/account/invitation-acceptance",
    operation: acceptInvitation,
  },
];

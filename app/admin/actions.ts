"use server";

import { actInDialog } from "@/app/act-in-dialog";
import { accountFrom } from "@/components/people/account-fields";
import { formText } from "@/components/ui/form-text";
import { changeAccount } from "@/lib/operations/admin/change-account";
import { createAccount } from "@/lib/operations/admin/create-account";
import { resetPassword } from "@/lib/operations/admin/reset-password";

export async function createAccountAction(form: FormData) {
  return actInDialog(createAccount, accountFrom(form));
}

export async function changeAccountAction(userId: string, form: FormData) {
  return actInDialog(changeAccount, { userId, admin: form.has("admin"), disabled: form.has("disabled") });
}

export async function resetPasswordAction(userId: string, form: FormData) {
  return actInDialog(resetPassword, {
    userId,
    password: formText(form, "password"),
    revokeTokens: form.has("revokeTokens"),
  });
}

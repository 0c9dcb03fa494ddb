"use server";

import { getLocale } from "next-intl/server";
import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { refreshed } from "@/app/refreshed";
import { reportChannelTest } from "@/app/report-channel-test";
import { formText } from "@/components/ui/form-text";
import type { MailSecurity } from "@/lib/domain/notifications/notice";
import { retryMail } from "@/lib/operations/notifications/failures";
import { removeMailServer, setMailServer, testMail } from "@/lib/operations/notifications/mail-server";

export async function saveMailServerAction(form: FormData) {
  return actInDialog(setMailServer, {
    host: formText(form, "host"),
    port: Number(formText(form, "port")),
    security: formText(form, "security") as MailSecurity,
    username: formText(form, "username"),
    password: formText(form, "password"),
    sender: formText(form, "sender"),
  });
}

export const removeMailServerAction = async () => actInDialog(removeMailServer, {});
export const retryMailAction = async (notificationId: string) => refreshed(await act(retryMail, { notificationId }));

export async function testMailAction() {
  return reportChannelTest("mail", await act(testMail, { language: await getLocale() }));
}

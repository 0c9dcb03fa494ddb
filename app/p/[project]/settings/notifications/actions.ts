"use server";

import { getTranslations } from "next-intl/server";
import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { refreshed } from "@/app/refreshed";
import { reportChannelTest } from "@/app/report-channel-test";
import { kindsFrom } from "@/components/notifications/kinds-field";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { ShownOnce } from "@/components/ui/shown-fields";
import type { WebhookFormat } from "@/lib/domain/notifications/notice";
import { retryNotification } from "@/lib/operations/notifications/failures";
import { addWebhook, changeWebhook, removeWebhook, testWebhook } from "@/lib/operations/notifications/webhooks";

const webhookFrom = (form: FormData) => ({
  name: formText(form, "name"),
  format: formText(form, "format") as WebhookFormat,
  kinds: kindsFrom(form),
  allowPrivate: form.has("allowPrivate"),
});

async function showSecret(result: ActionResult<{ secret: string | null }>): Promise<ActionResult<ShownOnce | null>> {
  if (!result.ok) return result;
  const t = await getTranslations("notifications.webhooks");
  const { secret } = result.value;
  return refreshed({ ok: true, value: secret ? [{ label: t("secret"), value: secret, hint: t("secretHint") }] : null });
}

export async function addWebhookAction(project: string, form: FormData) {
  return showSecret(await act(addWebhook, { project, ...webhookFrom(form), url: formText(form, "url") }));
}

export async function changeWebhookAction(project: string, webhookId: string, form: FormData) {
  const secrets = { url: formText(form, "url").trim() || null, newSecret: form.has("newSecret") };
  return showSecret(await act(changeWebhook, { project, webhookId, ...webhookFrom(form), ...secrets }));
}

export async function removeWebhookAction(project: string, webhookId: string) {
  return actInDialog(removeWebhook, { project, webhookId });
}

export async function testWebhookAction(project: string, webhookId: string) {
  return reportChannelTest("webhooks", await act(testWebhook, { project, webhookId }));
}

export async function retryNotificationAction(project: string, notificationId: string) {
  return refreshed(await act(retryNotification, { project, notificationId }));
}

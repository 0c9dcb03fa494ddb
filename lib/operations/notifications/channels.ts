import type { Letter } from "@/lib/channels/letter";
import { postWebhook } from "@/lib/channels/post-webhook";
import { sendMail } from "@/lib/channels/send-mail";
import { webhookBody } from "@/lib/channels/webhook-body";
import type { MailServer, Webhook } from "@/lib/db/generated/client";
import type { Fault, MailSecurity, WebhookFormat } from "@/lib/domain/notifications/notice";
import { env } from "@/lib/env";
import { localOrigin } from "@/lib/local-origin";
import { unseal } from "@/lib/secrets";

const UNREADABLE: Fault = { cause: "secret-unreadable", detail: null };

/** A worker has no request to take an address from. */
export const originOfLinks = () => env.publicUrl ?? localOrigin(env.address);

export async function mailThrough(server: MailServer, to: string, letter: Letter): Promise<Fault | null> {
  const { host, port, security, username, sealedPassword, sender } = server;
  const pass = sealedPassword && unseal(sealedPassword);
  if (sealedPassword && !pass) return UNREADABLE;
  const login = username && pass ? { user: username, pass } : null;
  return sendMail({ host, port, security: security as MailSecurity, login, sender }, to, letter);
}

export async function postTo(webhook: Webhook, letter: Letter): Promise<Fault | null> {
  const [url, secret] = [unseal(webhook.sealedUrl), unseal(webhook.sealedSecret)];
  if (!url || !secret) return UNREADABLE;
  const body = webhookBody(webhook.format as WebhookFormat, letter);
  return postWebhook({ url, secret, allowPrivate: webhook.allowPrivate }, { id: letter.id, body });
}

export type ChannelTest = { works: true } | ({ works: false } & Fault);

export const testResult = (fault: Fault | null): ChannelTest => (fault ? { works: false, ...fault } : { works: true });

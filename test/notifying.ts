import { onTestFinished, vi } from "vitest";
import { sendDue } from "@/lib/agents/notifier";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { fanOut } from "@/lib/operations/notifications/fan-out";
import { setMailServer } from "@/lib/operations/notifications/mail-server";
import { warnOfExpiry } from "@/lib/operations/notifications/warn-of-expiry";
import { addWebhook } from "@/lib/operations/notifications/webhooks";
import { startMailServer, startReceiver } from "./receivers";
import type { Scene } from "./scene";
import { setClock } from "./set-clock";

export const ORIGIN = "https://sekisho.example.test";

/** One round of a worker. */
export async function notify() {
  await fanOut();
  await warnOfExpiry();
  await sendDue();
}

/** A round now, and another once these minutes have passed. */
export async function later(minutes = 1) {
  await notify();
  vi.setSystemTime(Date.now() + minutes * 60_000);
  await notify();
}

/** Stops the clock, and gives a scene mail and a JSON webhook until the test ends. */
export async function withChannels<S extends Scene>(scene: S) {
  const { admin, project } = scene;
  setClock(new Date(Date.now() + 1000).toISOString());
  vi.stubEnv("SEKISHO_PUBLIC_URL", ORIGIN);
  const smtp = await startMailServer();
  unwrap(await setMailServer(admin, smtp.settings));
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await db().notification.deleteMany();
    await db().mailServer.deleteMany();
    await db().webhook.deleteMany();
    await smtp.close();
  });

  async function addReceiver(terms = {}) {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    const input = { project, name: "Builds", url: receiver.url, allowPrivate: true, ...terms };
    const { id: webhookId, secret } = unwrap(await addWebhook(admin, input));
    return Object.assign(receiver, { secret, address: { project, webhookId } });
  }

  const mailsTo = ({ email }: { email: string }) => smtp.mails.filter(({ recipients }) => recipients.includes(email));
  /** The names before the hyphen in the addresses that were mailed, as in `owner`. */
  const mailed = (subject = /./) =>
    smtp.mails
      .filter((mail) => subject.test(mail.subject ?? ""))
      .flatMap(({ recipients }) => recipients.map((address) => address.replace(/-\w+@.*/, "")))
      .sort();
  return { ...scene, smtp, hook: await addReceiver(), addReceiver, mailsTo, mailed };
}

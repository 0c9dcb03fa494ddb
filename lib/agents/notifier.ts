import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/log";
import { claimNotification, deliver, forgetOldNotifications } from "@/lib/operations/notifications/deliver";
import { fanOut } from "@/lib/operations/notifications/fan-out";
import { warnOfExpiry } from "@/lib/operations/notifications/warn-of-expiry";

const ROUND_MS = 2000;
const AFTER_FAULT_MS = 15_000;
const GRACE_MS = 2000;
const CHORES_MS = 600_000;
const SENT_AT_ONCE = 8;

const warn = (err: unknown) => log.warn({ err }, "notifications were held up, and will be tried again");

/** Sends what is due, several at a time, so that one slow receiver does not hold up the rest. */
export async function sendDue(stopped = () => false): Promise<void> {
  const sending = new Set<Promise<unknown>>();
  while (!stopped()) {
    const row = await claimNotification();
    if (!row) break;
    const sent: Promise<unknown> = deliver(row)
      .catch(warn)
      .finally(() => sending.delete(sent));
    if (sending.add(sent).size >= SENT_AT_ONCE) await Promise.race(sending);
  }
  await Promise.all(sending);
}

/** Any number of processes may run it. */
export function startNotifier(): { stop(): Promise<void> } {
  let stopped = false;
  let choresAt = 0;
  let timer: NodeJS.Timeout | undefined;

  async function work() {
    await fanOut();
    await sendDue(() => stopped);
    if (stopped || Date.now() < choresAt) return;
    choresAt = Date.now() + CHORES_MS;
    await warnOfExpiry();
    await forgetOldNotifications();
  }

  async function round() {
    let pause = ROUND_MS;
    await work().catch((err) => {
      warn(err);
      pause = AFTER_FAULT_MS;
    });
    if (!stopped) timer = setTimeout(() => (current = round()), pause).unref();
  }

  let current = round();
  return {
    /** Gives a moment to the messages in hand, which would otherwise be sent again. */
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await Promise.race([current, sleep(GRACE_MS, null, { ref: false })]);
    },
  };
}

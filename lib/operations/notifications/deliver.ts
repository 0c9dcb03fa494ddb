import type { Letter } from "@/lib/channels/letter";
import { db, type Tx } from "@/lib/db/client";
import type { Notification, Prisma } from "@/lib/db/generated/client";
import { outlastOutage } from "@/lib/db/outage";
import type { Role } from "@/lib/domain/access";
import { DAY_MS } from "@/lib/domain/days";
import type { Language } from "@/lib/domain/language";
import type { Fault } from "@/lib/domain/notifications/notice";
import { nextAttempt, quietUntil } from "@/lib/domain/notifications/timing";
import { log } from "@/lib/log";
import { mailable } from "./audience";
import { mailThrough, originOfLinks, postTo } from "./channels";
import { loadNotice, type Sending } from "./load-notice";

/** Well above the time that a channel may take. After it, another worker takes the message up. */
const LEASE_MS = 120_000;
const KEPT_MS = 30 * DAY_MS;

const leaseFrom = (now: Date) => new Date(now.getTime() + LEASE_MS);

/** Takes the message that has been due the longest, or the one named. */
export async function claimNotification(id: string | null = null): Promise<Notification | undefined> {
  const now = new Date();
  const [row] = await db().$queryRaw<Notification[]>`
    UPDATE "Notification" SET "status" = 'sending', "attempts" = "attempts" + 1, "dueAt" = ${leaseFrom(now)}
    WHERE "id" = (
      SELECT "id" FROM "Notification"
      WHERE "status" IN ('waiting', 'sending') AND "dueAt" <= ${now} AND (${id}::text IS NULL OR "id" = ${id})
      ORDER BY "dueAt", "id" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return row;
}

/** Only the newest attempt may write. Gives whether this is it. */
async function settle({ id, attempts }: Notification, data: Prisma.NotificationUpdateManyMutationInput) {
  return (await db().notification.updateMany({ where: { id, attempts, status: "sending" }, data })).count > 0;
}

interface Way extends Pick<Sending, "project" | "language" | "reader"> {
  forPeople: boolean;
  send(letter: Letter): Promise<Fault | null>;
}

/** Null if the channel is gone, or its reader no longer wants this or may have it. */
async function wayOf(tx: Tx, { projectId, kind, userId, webhookId }: Notification): Promise<Way | null> {
  const project = await tx.project.findUniqueOrThrow({ where: { id: projectId }, omit: { constitution: true } });
  const language = project.language as Language;
  if (webhookId) {
    const webhook = await tx.webhook.findFirst({ where: { id: webhookId, kinds: { has: kind } } });
    if (!webhook) return null;
    const forPeople = webhook.format === "slack";
    return { project, language, reader: null, forPeople, send: (letter) => postTo(webhook, letter) };
  }
  const server = await tx.mailServer.findFirst();
  const member = await tx.member.findFirst({
    where: { projectId, userId: userId ?? "", user: mailable(projectId, kind) },
    select: { roles: true, user: { select: { id: true, name: true, email: true, admin: true, language: true } } },
  });
  if (!server || !member) return null;
  const { user, roles } = member;
  return {
    project,
    language: (user.language as Language | null) ?? language,
    reader: { token: null, person: user, roles: roles as Role[], deciders: project.deciders as Role[] },
    forPeople: true,
    send: (letter) => mailThrough(server, user.email, letter),
  };
}

async function heldUntil(tx: Tx, { heistId, userId, webhookId }: Notification): Promise<Date> {
  const answer = await tx.answer.findFirst({
    where: { question: { heistId, audience: "don" }, byId: userId ?? undefined },
    orderBy: { at: "desc" },
  });
  const told = await tx.notification.findFirst({
    where: { heistId, kind: "question", userId, webhookId, status: "sent" },
    orderBy: { dueAt: "desc" },
  });
  return quietUntil({ answeredAt: answer?.at, toldAt: told?.dueAt });
}

function failed({ attempts }: Notification, fault: Fault) {
  const now = new Date();
  const next = nextAttempt(fault.cause, attempts, now);
  return { ...fault, status: next ? "waiting" : "failed", dueAt: next ?? now };
}

const ended = (status: "sent" | "dropped") => ({ status, dueAt: new Date(), cause: null, detail: null });

async function attempt(row: Notification): Promise<Prisma.NotificationUpdateManyMutationInput | null> {
  const [tx, now] = [db(), new Date()];
  const way = await wayOf(tx, row);
  const notice = way && (await loadNotice({ tx, now, row, ...way }));
  if (!way || !notice) return ended("dropped");
  if (notice.kind === "question" && way.forPeople && !row.cause) {
    const dueAt = await heldUntil(tx, row);
    if (dueAt > now) return { status: "waiting", dueAt, attempts: 0 };
  }
  if (!(await settle(row, { dueAt: leaseFrom(new Date()) }))) return null;
  const letter = { id: row.id, at: row.createdAt, notice, language: way.language, origin: originOfLinks() };
  const fault = await way.send(letter);
  return fault ? failed(row, fault) : ended("sent");
}

/** Sends a claimed message, and writes what came of it. No transaction is open while the other side answers. */
export async function deliver(row: Notification): Promise<void> {
  const outcome = await attempt(row).catch((err) => {
    log.warn({ err, notificationId: row.id }, "a notification broke off, and will be tried again");
    return failed(row, { cause: "unexpected", detail: null });
  });
  // A message that was sent and never noted would be sent again.
  if (outcome) await outlastOutage(() => settle(row, outcome));
}

export async function forgetOldNotifications(): Promise<void> {
  const dueAt = { lt: new Date(Date.now() - KEPT_MS) };
  await db().notification.deleteMany({ where: { status: { in: ["sent", "dropped", "failed"] }, dueAt } });
}

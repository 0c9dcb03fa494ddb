import { z } from "zod";
import { db, type Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import type { Writing } from "@/lib/db/transact";
import { Id, Slug } from "@/lib/domain/input";
import type { Cause, FailedNotification, NoticeKind } from "@/lib/domain/notifications/notice";
import { refuse } from "@/lib/domain/refusal";
import { andThen } from "../and-then";
import { accountOperation, operation } from "../operation";
import { claimNotification, deliver } from "./deliver";

type Where = Prisma.NotificationWhereInput;

const MOST_LISTED = 50;
const FAILING = { cause: { not: null }, status: { in: ["waiting", "failed"] } } satisfies Where;
export const BY_MAIL = { userId: { not: null } } satisfies Where;

/** The newest messages whose last attempt failed. The other side's own words are for admins. */
export async function listFailures(tx: Tx, scope: Where, forAdmin: boolean) {
  const where = { ...scope, ...FAILING };
  const name = { select: { name: true } };
  const rows = await tx.notification.findMany({
    where,
    omit: { subjectIds: true },
    include: { user: name, webhook: name },
    orderBy: { id: "desc" },
    take: MOST_LISTED,
  });
  const failures = rows.map(
    (row): FailedNotification => ({
      id: row.id,
      kind: row.kind as NoticeKind,
      channel: row.user ? "mail" : "webhook",
      to: (row.user ?? row.webhook)?.name ?? "",
      cause: row.cause as Cause,
      detail: forAdmin ? row.detail : null,
      attempts: row.attempts,
      createdAt: row.createdAt,
      nextAttemptAt: row.status === "waiting" ? row.dueAt : null,
    }),
  );
  return { failures, failureCount: await tx.notification.count({ where }) };
}

/** Makes failed messages due now. Gives how many. */
export async function requeue({ tx, now }: Pick<Writing, "tx" | "now">, scope: Where): Promise<number> {
  const data = { status: "waiting", dueAt: now };
  return (await tx.notification.updateMany({ where: { ...scope, ...FAILING }, data })).count;
}

async function requeueOne(writing: Writing, scope: Where, id: string) {
  if ((await writing.tx.notification.count({ where: { ...scope, id } })) === 0) refuse("not-found");
  return (await requeue(writing, { id })) > 0 ? id : refuse("nothing-to-retry");
}

/** Someone is watching, so it is sent here, unless a worker was quicker. */
async function sendNow(id: string) {
  const row = await claimNotification(id);
  if (row) await deliver(row);
  return db().notification.findUnique({ where: { id }, select: { id: true, status: true, cause: true } });
}

export const retryNotification = andThen(
  operation({
    within: "project",
    allow: "member",
    input: z.object({ project: Slug, notificationId: Id }),
    run: (context, { notificationId }) => requeueOne(context, { projectId: context.project.id }, notificationId),
  }),
  sendNow,
);

/** For an admin, who may be no member of the project that the mail is about. */
export const retryMail = andThen(
  accountOperation({
    allow: "admin",
    input: z.object({ notificationId: Id }),
    run: (writing, { notificationId }) => requeueOne(writing, BY_MAIL, notificationId),
  }),
  sendNow,
);

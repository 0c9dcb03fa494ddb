import { db, type Tx } from "@/lib/db/client";
import type { LedgerEntry } from "@/lib/db/generated/client";
import { transact } from "@/lib/db/transact";
import { NOTIFYING_ENTRIES, topicsOf } from "@/lib/domain/notifications/topics";
import type { Signature } from "@/lib/domain/signature";
import { log } from "@/lib/log";
import { enqueue, type Item } from "./enqueue";
import { stoppedRuns } from "./selections";

// The ledger is the queue: a change writes its entry in its own transaction, and does nothing more for notifications.

const ENTRIES_AT_ONCE = 1000;

type Behind = { projectId: string; head: number; since: Date };

/** The projects that have a channel, and entries that it has not been offered. `since` is its oldest channel's start. */
const projectsBehind = () => db().$queryRaw<Behind[]>`
  SELECT * FROM (
    SELECT h."projectId", h."sequence" AS "head", least(
      (SELECT "createdAt" FROM "MailServer"),
      (SELECT min("createdAt") FROM "Webhook" w WHERE w."projectId" = h."projectId")) AS "since"
    FROM "LedgerHead" h LEFT JOIN "NotificationCursor" c USING ("projectId")
    WHERE h."sequence" > coalesce(c."sequence", 0)) behind
  WHERE "since" IS NOT NULL`;

/** A question is asked in the name of whoever answered the last one, and a run ends by itself. */
const NOBODYS_DEED = ["question.asked", "acceptance.ended", "run.failed", "run.paused"];

async function waitingForDon(tx: Tx, heistId: string): Promise<string | null> {
  const question = await tx.question.findFirst({ where: { heistId, audience: "don", status: "pending" } });
  return question?.id ?? (await stoppedRuns(tx, heistId))[0] ?? null;
}

async function itemsOf(tx: Tx, entry: LedgerEntry): Promise<Item[]> {
  const { heistId, kind, at } = entry;
  if (!heistId) return [];
  const subjectId = kind === "heist.handed-over" ? await waitingForDon(tx, heistId) : entry.subjectId;
  const by = entry.by as Signature;
  const isOwnDeed = by.kind === "person" && !NOBODYS_DEED.includes(kind);
  const facts = { heistId, at, knownTo: isOwnDeed ? by.id : null, mailOnly: kind === "advice.asked" };
  return topicsOf({ ...entry, subjectId }).map((topic) => ({ ...topic, ...facts }));
}

/** The cursor's lock, and its moving in the same transaction, make each entry count once among all workers. */
function catchUp({ projectId, head, since }: Behind): Promise<number> {
  return transact(async ({ tx, now }) => {
    const [cursor] = await tx.$queryRaw<[{ sequence: number }]>`
      INSERT INTO "NotificationCursor" AS c VALUES (${projectId}, 0)
      ON CONFLICT ("projectId") DO UPDATE SET "sequence" = c."sequence" RETURNING "sequence"`;
    if (cursor.sequence >= head) return head;
    const sequence = { gt: cursor.sequence, lte: head };
    const entries = await tx.ledgerEntry.findMany({
      where: { projectId, sequence, kind: { in: NOTIFYING_ENTRIES }, at: { gte: since } },
      orderBy: { sequence: "asc" },
      take: ENTRIES_AT_ONCE,
    });
    const items: Item[] = [];
    for (const entry of entries) items.push(...(await itemsOf(tx, entry)));
    if (items.length > 0) await enqueue(tx, projectId, items, now);
    const reached = entries[ENTRIES_AT_ONCE - 1]?.sequence ?? head;
    await tx.notificationCursor.updateMany({ where: { projectId }, data: { sequence: reached } });
    return reached;
  });
}

/** Turns new ledger entries into notifications. One project's fault does not hold up the others. */
export async function fanOut(): Promise<void> {
  for (const project of await projectsBehind()) {
    try {
      while ((await catchUp(project)) < project.head);
    } catch (err) {
      log.warn({ err, projectId: project.projectId }, "notifications could not be prepared, and will be tried again");
    }
  }
}

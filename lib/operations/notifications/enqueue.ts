import type { Tx } from "@/lib/db/client";
import type { NoticeKind } from "@/lib/domain/notifications/notice";
import { firstDue } from "@/lib/domain/notifications/timing";
import { audienceOf, type News } from "./audience";

export interface Item {
  heistId: string;
  kind: NoticeKind;
  subjectId: string;
  at: Date;
  /** Who did it in person, and so needs no mail about it. */
  knownTo?: string | null;
  mailOnly?: boolean;
}

type Reader = { userId: string } | { webhookId: string };

/** Postgres takes at most 65,535 values in one query. */
const MOST_JOINED = 1000;

const subjectsOf = (items: Item[]) => [...new Set(items.map(({ subjectId }) => subjectId))];

/** Joins a message that has not left yet, or else begins one. */
async function add(tx: Tx, news: News, reader: Reader, forPeople: boolean, now: Date) {
  const { subjectIds, ...topic } = news;
  if (subjectIds.length === 0) return;
  if (forPeople && news.kind !== "verdict") {
    const unsent = { ...topic, ...reader, status: "waiting", attempts: 0 };
    const earlier = await tx.notification.findFirst({ where: unsent, orderBy: { id: "desc" } });
    if (earlier && earlier.subjectIds.length < MOST_JOINED) {
      const data = { subjectIds: { push: subjectIds } };
      if ((await tx.notification.updateMany({ where: { id: earlier.id, ...unsent }, data })).count > 0) return;
    }
  }
  const dueAt = firstDue(news.kind, forPeople, now);
  await tx.notification.createMany({ data: { ...news, ...reader, dueAt, createdAt: now } });
}

/** Writes one message for each reader, heist and kind. A channel hears of nothing from before it was set up. */
export async function enqueue(tx: Tx, projectId: string, items: Item[], now: Date): Promise<void> {
  const mail = await tx.mailServer.findFirst();
  const webhooks = await tx.webhook.findMany({ where: { projectId } });
  const topicOf = ({ heistId, kind, subjectId }: Item) => (kind === "verdict" ? subjectId : `${heistId} ${kind}`);
  for (const group of Map.groupBy(items, topicOf).values()) {
    const [{ heistId, kind }] = group as [Item];
    const newsOf = (some: Item[]) => ({ projectId, heistId, kind, subjectIds: subjectsOf(some) });
    for (const { id, format, createdAt } of webhooks.filter(({ kinds }) => kinds.includes(kind))) {
      const since = group.filter(({ at, mailOnly }) => at >= createdAt && !mailOnly);
      await add(tx, newsOf(since), { webhookId: id }, format === "slack", now);
    }
    const mailed = group.filter(({ at }) => mail && at >= mail.createdAt);
    if (mailed.length === 0) continue;
    for (const userId of await audienceOf(tx, newsOf(mailed), now)) {
      await add(tx, newsOf(mailed.filter(({ knownTo }) => knownTo !== userId)), { userId }, true, now);
    }
  }
}

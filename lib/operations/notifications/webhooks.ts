import { randomUUID } from "node:crypto";
import { z } from "zod";
import { newSigningSecret } from "@/lib/channels/post-webhook";
import type { Webhook } from "@/lib/db/generated/client";
import { lockName } from "@/lib/db/lock-name";
import { Id, line, maybe, orElse, Slug } from "@/lib/domain/input";
import { barrierInUrl } from "@/lib/domain/notifications/address-guard";
import { NOTICE_KINDS, type NoticeKind, WEBHOOK_FORMATS, type WebhookFormat } from "@/lib/domain/notifications/notice";
import { refuse } from "@/lib/domain/refusal";
import { seal, unseal } from "@/lib/secrets";
import { andThen } from "../and-then";
import { type Context, operation, query } from "../operation";
import { originOfLinks, postTo, testResult } from "./channels";
import { listFailures, requeue } from "./failures";

const MOST_WEBHOOKS = 20;

const WebhookAddress = z.object({ project: Slug, webhookId: Id });
const Name = line(100);
const Url = line(2000);
const Format = z.enum(WEBHOOK_FORMATS);
const Kinds = z.array(z.enum(NOTICE_KINDS)).transform((kinds) => NOTICE_KINDS.filter((kind) => kinds.includes(kind)));

/** A refusal never repeats the address. */
function checkUrl(text: string, allowPrivate: boolean): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) return refuse("not-a-webhook-address", { field: "url" });
  const barrier = barrierInUrl(url, allowPrivate);
  return barrier ? refuse(`webhook-${barrier}`, { field: "url" }) : url.href;
}

/** The host is for admins, and is null if the address cannot be unsealed. The rest of it is never shown. */
function describe({ id, name, format, kinds, allowPrivate, sealedUrl }: Webhook, forAdmin: boolean) {
  const open = { id, name, format: format as WebhookFormat, kinds: kinds as NoticeKind[] };
  return {
    ...open,
    receiver: forAdmin ? { host: URL.parse(unseal(sealedUrl) ?? "")?.host ?? null, allowPrivate } : null,
  };
}

async function lockWebhook({ tx, project }: Context<"administer">, id: string) {
  await lockName(tx, `webhooks ${project.id}`);
  return (await tx.webhook.findFirst({ where: { id, projectId: project.id } })) ?? refuse("not-found");
}

/** Where the project's news goes, and what did not arrive. */
export const readNotifications = query({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug }),
  async run({ tx, actor, project: { id: projectId } }) {
    const { admin } = actor.person;
    const rows = await tx.webhook.findMany({ where: { projectId }, orderBy: { id: "asc" } });
    return { webhooks: rows.map((row) => describe(row, admin)), ...(await listFailures(tx, { projectId }, admin)) };
  },
});

/** The signing secret is given once. */
export const addWebhook = operation({
  within: "project",
  allow: "administer",
  input: z.object({
    project: Slug,
    name: Name,
    url: Url,
    format: orElse(Format, "json"),
    kinds: orElse(Kinds, [...NOTICE_KINDS]),
    allowPrivate: orElse(z.boolean(), false),
  }),
  async run({ tx, now, project: { id: projectId }, record }, { name, url, format, kinds, allowPrivate }) {
    await lockName(tx, `webhooks ${projectId}`);
    if ((await tx.webhook.count({ where: { projectId } })) >= MOST_WEBHOOKS) {
      refuse("too-many-webhooks", { limit: MOST_WEBHOOKS });
    }
    const secret = newSigningSecret();
    const sealed = { sealedUrl: seal(checkUrl(url, allowPrivate)), sealedSecret: seal(secret) };
    const terms = { name, format, kinds, allowPrivate };
    const row = await tx.webhook.create({ data: { projectId, ...terms, ...sealed, createdAt: now } });
    record({ kind: "webhook.added", subjectId: row.id, data: terms });
    return { ...describe(row, true), secret };
  },
});

/** What is left out stays. Messages that failed are tried again. */
export const changeWebhook = operation({
  within: "project",
  allow: "administer",
  input: WebhookAddress.extend({
    name: maybe(Name),
    url: maybe(Url),
    format: maybe(Format),
    kinds: maybe(Kinds),
    allowPrivate: maybe(z.boolean()),
    newSecret: orElse(z.boolean(), false),
  }),
  async run(context, { webhookId, name, url, format, kinds, newSecret, ...input }) {
    const before = await lockWebhook(context, webhookId);
    const allowPrivate = input.allowPrivate ?? before.allowPrivate;
    const address = url ?? unseal(before.sealedUrl) ?? refuse("required", { field: "url" });
    const secret = newSecret || unseal(before.sealedSecret) === null ? newSigningSecret() : null;
    const sealed = {
      sealedUrl: seal(checkUrl(address, allowPrivate)),
      sealedSecret: secret ? seal(secret) : undefined,
    };
    const row = await context.tx.webhook.update({
      where: { id: webhookId },
      data: { name, format, kinds, allowPrivate, ...sealed },
    });
    await requeue(context, { webhookId });
    const changes = { addressChanged: url !== undefined, secretChanged: secret !== null };
    const data = { name: row.name, format: row.format, kinds: row.kinds, allowPrivate, ...changes };
    context.record({ kind: "webhook.changed", subjectId: webhookId, data });
    return { ...describe(row, true), secret };
  },
});

export const removeWebhook = operation({
  within: "project",
  allow: "administer",
  input: WebhookAddress,
  async run(context, { webhookId: id }) {
    const { name } = await lockWebhook(context, id);
    await context.tx.webhook.delete({ where: { id } });
    context.record({ kind: "webhook.removed", subjectId: id, data: { name } });
    return { id };
  },
});

export const testWebhook = andThen(
  operation({
    within: "project",
    allow: "administer",
    input: WebhookAddress,
    async run(context, { webhookId }) {
      const { slug, name, language } = context.project;
      const path = `/p/${slug}/settings/notifications`;
      const notice = { kind: "test", path, project: { slug, name }, heist: null } as const;
      const letter = { id: randomUUID(), at: context.now, notice, language, origin: originOfLinks() };
      return { webhook: await lockWebhook(context, webhookId), letter };
    },
  }),
  async ({ webhook, letter }) => testResult(await postTo(webhook, letter)),
);

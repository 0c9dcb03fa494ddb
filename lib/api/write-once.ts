import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/db/client";
import { findKey, forgetOldKeys, keepReply, takeKey } from "@/lib/db/idempotency-keys";
import type { Delivery } from "@/lib/db/transact";
import { isObject } from "@/lib/domain/json";
import { refuse } from "@/lib/domain/refusal";
import type { Caller } from "@/lib/operations/authorize";
import { keyedDigest, seal, unseal } from "@/lib/secrets";
import { json, refused, respond } from "./respond";

export const KEY_PATTERN = /^[\x20-\x7e]{1,255}$/;
/** The longest that work after a transaction takes. A reply that is later than this went down with its process. */
const REPLY_WAIT_MS = 90_000;
const POLL_MS = 100;

export interface Write {
  request: Request;
  caller: NonNullable<Caller>;
  /** The route, the fields and the file, which together tell whether a request is the same. */
  sent: { route: string; fields: object; file?: Uint8Array };
  status: number;
  call(delivery?: Delivery): Promise<unknown>;
}

const inKeyOrder = (_: string, value: unknown) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;

/**
 * Makes a write at most once for a caller's `Idempotency-Key`, and gives every repeat the first reply. The key itself is
 * not stored and goes into sealing the reply, so a backup does not give away a token that was shown once.
 */
export async function writeOnce(key: string, { request, caller, sent, status, call }: Write): Promise<Response> {
  if (!KEY_PATTERN.test(key)) refuse("not-an-idempotency-key");
  const id = keyedDigest(JSON.stringify(["token" in caller ? { token: caller.token } : caller.userId, key]));
  const asked = keyedDigest(JSON.stringify([key, sent.route, sent.fields], inKeyOrder), sent.file);
  const use = { id, request: asked, attempt: randomUUID() };
  const sealed = (status: number, body: unknown) => seal(JSON.stringify({ status, body }), key);

  async function firstReply(): Promise<Response | null> {
    for (;;) {
      const first = await findKey(id, new Date());
      if (!first) return null;
      if (first.request !== asked) refuse("key-reused");
      const reply = first.reply && JSON.parse(unseal(first.reply, key) ?? refuse("reply-lost"));
      if (reply) return json(reply.body, reply.status, { "idempotent-replayed": "true" });
      if (request.signal.aborted || Date.now() - first.createdAt.getTime() > REPLY_WAIT_MS) refuse("reply-lost");
      await sleep(POLL_MS);
    }
  }

  const earlier = await firstReply();
  if (earlier) return earlier;
  await forgetOldKeys(new Date());

  let replyDue = false;
  const reply = await respond(request, async () => {
    const value = await call({
      async opening({ tx, now }) {
        replyDue = (await takeKey(tx, use, now)) || refuse("key-reused");
      },
      async closing({ tx }, value) {
        await keepReply(tx, use, sealed(status, value));
        replyDue = false;
      },
    });
    return json(value, status);
  });
  // Where work follows the transaction, the change stands whatever that work replies.
  if (replyDue) {
    // A repeat of a fault would only ask for another retry.
    const kept = reply.status < 500 ? reply.clone() : refused(request, { code: "reply-lost", values: {} });
    await keepReply(db(), use, sealed(kept.status, await kept.json()));
  }
  // A twin that arrived at the same time may have won, and so caused this refusal.
  return reply.ok || replyDue ? reply : ((await firstReply()) ?? reply);
}

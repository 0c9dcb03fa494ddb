import { setTimeout as sleep } from "node:timers/promises";
import { followLedger } from "@/lib/db/follow-ledger";
import { readPulse } from "@/lib/db/ledger-pulse";
import { isOutage } from "@/lib/db/outage";
import type { Refusal } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import { singleton } from "@/lib/singleton";

const KEEP_ALIVE_MS = 20_000;
const RETRY_MS = 1000;

export interface Subscriber {
  /** Null while they may still read the project. */
  check(): Promise<Refusal | null>;
  /** `progressing` has the heists whose runs have moved on. */
  tell(sequence: number, progressing: string[]): void;
  tellOutage(): void;
  end(refusal?: Refusal): void;
}

/** Reads the project once for all its subscribers, and checks each one's access again whenever anyone's has changed. */
function openFeed(projectId: string, onClose: () => void) {
  /** With the state of the project's access at their last check. */
  const subscribers = new Map<Subscriber, string | null>();
  const progressing = new Set<string>();
  let state: "idle" | "reading" | "stale" = "idle";

  async function tellAll() {
    // Whoever joins during the read may already know a later number, and gets a round of their own.
    const present = [...subscribers];
    const { sequence, access } = await readPulse(projectId);
    const heists = [...progressing];
    progressing.clear();
    for (const [subscriber, checked] of present) {
      const refusal = checked === access ? null : await subscriber.check();
      if (!subscribers.has(subscriber)) continue;
      subscribers.set(subscriber, access);
      if (refusal) subscriber.end(refusal);
      else subscriber.tell(sequence, heists);
    }
  }

  async function keepTelling() {
    for (let again = true; again && subscribers.size > 0; again = state !== "reading") {
      state = "reading";
      try {
        await tellAll();
        // A burst costs each stream a few events, and leaves the process time for its other work.
        await sleep(subscribers.size);
      } catch (err) {
        if (isOutage(err)) await waitOutOutage();
        else breakOff(err);
      }
    }
    state = "idle";
  }

  async function waitOutOutage() {
    for (const subscriber of subscribers.keys()) subscriber.tellOutage();
    await sleep(RETRY_MS);
    state = "stale";
  }

  function breakOff(err: unknown) {
    log.warn({ err }, "a project's event streams broke off");
    for (const subscriber of subscribers.keys()) subscriber.end();
  }

  function wake(progressIn?: string) {
    if (progressIn) progressing.add(progressIn);
    if (state === "idle") void keepTelling();
    else state = "stale";
  }

  const unfollow = followLedger(projectId, wake);
  const keepAlive = setInterval(wake, KEEP_ALIVE_MS);
  return (subscriber: Subscriber) => {
    subscribers.set(subscriber, null);
    wake();
    return () => {
      if (!subscribers.delete(subscriber) || subscribers.size > 0) return;
      unfollow();
      clearInterval(keepAlive);
      onClose();
    };
  };
}

/** Gives the function that ends the subscription. */
export function subscribe(projectId: string, subscriber: Subscriber): () => void {
  const feeds = singleton("project-feeds", () => new Map<string, ReturnType<typeof openFeed>>());
  const join = feeds.get(projectId) ?? openFeed(projectId, () => feeds.delete(projectId));
  feeds.set(projectId, join);
  return join(subscriber);
}

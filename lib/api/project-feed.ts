import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { followLedger } from "@/lib/db/follow-ledger";
import { readPulse } from "@/lib/db/ledger-pulse";
import { isOutage } from "@/lib/db/outage";
import type { Refusal } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import { singleton } from "@/lib/singleton";

const KEEP_ALIVE_MS = 20_000;
const RETRY_MS = 1000;
const CHECKS_AT_ONCE = 16;
const REST_FACTOR = 15;
const MOST_REST_MS_EACH = 10;

export interface Subscriber {
  /** Null while they may still read the project. */
  check(): Promise<Refusal | null>;
  /** `progressing` has the heists whose runs have moved on. */
  tell(sequence: number, progressing: string[]): void;
  tellOutage(): void;
  end(refusal?: Refusal): void;
}

type Project = { projectId: string; slug: string };

interface Feed {
  slug: string;
  /** As of its latest read. */
  access: string | null;
  join(subscriber: Subscriber, checkedAt: string | null): () => void;
}

const feeds = () => singleton("project-feeds", () => new Map<string, Feed>());

/** Reads the project once for all its subscribers, and checks each one's access again whenever anyone's has changed. */
function openFeed({ projectId, slug }: Project): Feed {
  /** With the state of the project's access at their last check. */
  const subscribers = new Map<Subscriber, string | null>();
  const progressing = new Set<string>();
  let state: "idle" | "reading" | "stale" = "idle";

  async function recheck(subscriber: Subscriber, access: string) {
    const refusal = await subscriber.check();
    if (!subscribers.has(subscriber)) return;
    if (refusal) subscriber.end(refusal);
    else subscribers.set(subscriber, access);
  }

  /** Gives how long the writing took. */
  async function tellAll(): Promise<number> {
    // Whoever joins during the read may already know a later number, and gets a round of their own.
    const present = [...subscribers.keys()];
    const { sequence, access } = await readPulse(projectId);
    feed.access = access;
    const unchecked = present.filter((subscriber) => subscribers.get(subscriber) !== access);
    while (unchecked.length > 0) {
      await Promise.all(unchecked.splice(0, CHECKS_AT_ONCE).map((subscriber) => recheck(subscriber, access)));
    }

    const began = performance.now();
    const heists = [...progressing];
    progressing.clear();
    for (const subscriber of present) if (subscribers.has(subscriber)) subscriber.tell(sequence, heists);
    await nextTurn();
    return performance.now() - began;
  }

  async function keepTelling() {
    for (let again = true; again && subscribers.size > 0; again = state !== "reading") {
      state = "reading";
      try {
        // However many streams there are and however busy the machine, most of its time is left for other work.
        await sleep(Math.min(REST_FACTOR * (await tellAll()), MOST_REST_MS_EACH * subscribers.size));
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
  function join(subscriber: Subscriber, checkedAt: string | null) {
    subscribers.set(subscriber, checkedAt);
    wake();
    return () => {
      if (!subscribers.delete(subscriber) || subscribers.size > 0) return;
      unfollow();
      clearInterval(keepAlive);
      feeds().delete(projectId);
    };
  }
  const feed: Feed = { slug, access: null, join };
  return feed;
}

/** Taken just before a caller's access is checked, this spares them a second check until the project's access changes. */
export const accessSeen = (slug: string) => [...feeds().values()].find((feed) => feed.slug === slug)?.access ?? null;

/** Gives the function that ends the subscription. */
export function subscribe(project: Project, checkedAt: string | null, subscriber: Subscriber): () => void {
  const feed = feeds().get(project.projectId) ?? openFeed(project);
  feeds().set(project.projectId, feed);
  return feed.join(subscriber, checkedAt);
}

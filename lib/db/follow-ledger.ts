import pg from "pg";
import { singleton, takeSingleton } from "@/lib/singleton";
import { db, onCloseDb } from "./client";
import { connectionSettings } from "./connection";
import { LEDGER_CHANNEL } from "./ledger";
import { warnOfFault } from "./warn-of-fault";

const RECONNECT_MS = 1000;

interface Follower {
  projectId: string;
  wake(progressIn?: string): void;
}

/** One listening connection for the whole process. */
function listen(): Set<Follower> {
  const followers = new Set<Follower>();
  let current: pg.Client | null = null;
  let retry: NodeJS.Timeout | undefined;

  async function connect() {
    const client = new pg.Client(connectionSettings());
    current = client;
    const lost = (err: unknown) => {
      if (current !== client) return;
      current = null;
      warnOfFault(err, "the ledger's listener lost its connection");
      client.end().catch(() => {});
      retry = setTimeout(connect, RECONNECT_MS);
      // They find out for themselves whether the database has gone too.
      for (const follower of followers) follower.wake();
    };
    client.on("error", lost).on("notification", ({ payload = "" }) => {
      const [projectId, , progressIn] = payload.split(" ");
      for (const follower of followers) if (follower.projectId === projectId) follower.wake(progressIn);
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${LEDGER_CHANNEL}`);
      // Whatever was written while nobody listened.
      for (const follower of followers) follower.wake();
    } catch (err) {
      lost(err);
    }
  }

  onCloseDb(async () => {
    const client = current;
    current = null;
    clearTimeout(retry);
    takeSingleton("ledger-followers");
    await client?.end();
  });
  void connect();
  return followers;
}

/** Tells the project's followers that a run has moved on. It is not history, so the ledger does not grow. */
export async function announceProgress(runId: string): Promise<void> {
  await db().$executeRaw`
    SELECT pg_notify(${LEDGER_CHANNEL}, heist."projectId" || ' progress ' || heist."slug")
    FROM "AgentRun" run JOIN "Heist" heist ON heist."id" = run."heistId" WHERE run."id" = ${runId}`;
}

/**
 * Calls `wake` whenever the project's ledger may have grown, and with a heist's slug when a run of it has moved on.
 * Returns the function that stops it.
 */
export function followLedger(projectId: string, wake: Follower["wake"]): () => void {
  const followers = singleton("ledger-followers", listen);
  const follower = { projectId, wake };
  followers.add(follower);
  return () => followers.delete(follower);
}

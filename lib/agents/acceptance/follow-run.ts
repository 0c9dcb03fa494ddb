import { db } from "@/lib/db/client";
import { warnOfFault } from "@/lib/db/warn-of-fault";
import type { Following } from "@/lib/domain/commands/command";
import { storable } from "@/lib/domain/json";

const TICK_MS = 500;

/** Stores what a run's commands print as it comes, and stops them once the run has ended, as by a cancellation. */
export function followRun(runId: string): { following: Required<Following>; stop(): Promise<void> } {
  const ended = new AbortController();
  let unsaved = "";
  /** Keeps its position until it is known to be stored, so that a commit that went unheard is not doubled. */
  let piece: { position: number; text: string } | null = null;
  let ticking: Promise<void> | null = null;

  async function storePiece() {
    if (piece) await db().acceptanceOutput.createMany({ data: { runId, ...piece }, skipDuplicates: true });
    piece = null;
  }
  async function tick() {
    await storePiece();
    if (unsaved !== "") {
      const [{ position }] = await db().$queryRaw<[{ position: number }]>`
        SELECT nextval(pg_get_serial_sequence('"AcceptanceOutput"', 'position'))::int AS "position"`;
      piece = { position, text: storable(unsaved) as string };
      unsaved = "";
      await storePiece();
    }
    if ((await db().acceptanceRun.count({ where: { id: runId, verdict: null } })) === 0) ended.abort();
  }
  function tickOnce() {
    ticking ??= tick()
      .catch((err) => warnOfFault(err, "an acceptance run's output could not be stored"))
      .finally(() => {
        ticking = null;
      });
    return ticking;
  }

  const timer = setInterval(tickOnce, TICK_MS);
  return {
    following: {
      signal: ended.signal,
      onOutput(text) {
        unsaved += text;
      },
    },
    async stop() {
      clearInterval(timer);
      await ticking;
      await tickOnce();
    },
  };
}

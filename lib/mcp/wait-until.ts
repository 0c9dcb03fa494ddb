import { followLedger } from "@/lib/db/follow-ledger";
import type { Call } from "./tool";

/**
 * Looks now, whenever the project's ledger grows, and once more when the time is up, since a claim or a token can run
 * out with no write. In between it holds no connection. Gives what it saw last.
 */
export async function waitUntil<Seen>(
  { project, signal }: Pick<Call, "project" | "signal">,
  seconds: number,
  look: () => Promise<Seen>,
  suffices: (seen: Seen) => boolean,
): Promise<Seen> {
  let over = seconds === 0;
  let wake = () => {};
  const end = () => {
    over = true;
    wake();
  };
  const unfollow = followLedger(project.id, (progressIn) => progressIn || wake());
  const timer = setTimeout(end, seconds * 1000);
  signal.addEventListener("abort", end);
  try {
    for (;;) {
      const last = over;
      // Made before the look, so that a write during it is not missed.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const seen = await look();
      if (last || signal.aborted || suffices(seen)) return seen;
      await woken;
      if (signal.aborted) return seen;
    }
  } finally {
    unfollow();
    clearTimeout(timer);
    signal.removeEventListener("abort", end);
  }
}

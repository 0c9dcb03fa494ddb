import { createHash } from "node:crypto";

export const KINDS = [
  "kill-web",
  "kill-worker",
  "kill-postgres",
  "cut-web-from-postgres",
  "cut-worker-from-postgres",
  "cut-a-commit-unheard",
  "cut-an-import-midway",
  "cut-clients-from-web",
] as const;

export interface Fault {
  kind: (typeof KINDS)[number];
  /** After the work was seen to go on, so that faults fall at all points in it. */
  afterMs: number;
  /** How long the database or the connection stays away. */
  lastsMs: number;
  /** Whether a cut is a reset, or a close. */
  reset: boolean;
}

const MOST_DELAY_MS = 800;
const MOST_OUTAGE_MS = 1500;
/** Longer than a job's heartbeat, so that a process that is still alive loses its jobs to another. */
const LONG_OUTAGE_MS = 14_000;
const LONG_EVERY = 4;
/** So that the web process that is judged at the end has had to listen to the ledger anew. */
const LAST: Fault["kind"] = "cut-web-from-postgres";

/** The same faults for the same seed: every kind once, in a drawn order, and so on. */
export function schedule(seed: string, count: number): Fault[] {
  const draw = (...key: unknown[]) => createHash("sha256").update(`${seed} ${key}`).digest().readUInt32BE() / 2 ** 32;
  const length = Math.ceil(count / KINDS.length);
  const place = (round: number, kind: string) => (round === length - 1 && kind === LAST ? 1 : draw(round, kind));
  const rounds = Array.from({ length }, (_, round) =>
    KINDS.toSorted((a, b) => place(round, a) - place(round, b)).map((kind) => ({
      kind,
      afterMs: draw(round, kind, "after") * MOST_DELAY_MS,
      lastsMs:
        round % LONG_EVERY === 1 && kind.endsWith("postgres") && draw(round, kind, "long") < 0.5
          ? LONG_OUTAGE_MS
          : draw(round, kind, "lasts") * MOST_OUTAGE_MS,
      reset: draw(round, kind, "reset") < 0.5,
    })),
  );
  return rounds.flat().slice(-count);
}

import type { TokenActor } from "../access";
import type { Gate } from "../gates/gates";
import type { Refusal } from "../refusal";
import type { RunRecord } from "../runs/run-record";

/** What a verifier's run is about. `causes` are the submissions or the claimed fixes that it judges. */
export type Check = { gates: Gate[]; causes: string[] } & (
  | { task: "gates" }
  | { task: "fixes"; findingIds: string[] }
  | {
      task: "audit";
      whole: boolean;
      /** Set by the first run, which opens the audit. `parts` has the paths that each part shows. */
      opened: { audit: number; parts: string[][] } | null;
      /** The runs that audited the earlier parts. */
      before: string[];
    }
);
export type CheckOf<Task extends Check["task"]> = Extract<Check, { task: Task }>;

/** The verifier before it has a run. It has written nothing, and is on nobody's side. */
export const VERIFIER: TokenActor = {
  token: { id: "verifier", name: "verifier", scope: "check", run: true },
  person: null,
  roles: [],
};

/** The verifier's part of a gate's panel. */
export interface CheckView {
  /** What it could be sent to do now, over these gates at most. */
  offer: Pick<Check, "task" | "gates"> | null;
  obstacle: Refusal | null;
  /** Its newest run that concerns this gate. */
  run: (RunRecord & { about: Pick<Check, "task" | "gates">; part: [number, number] | null }) | null;
  mayCancel: boolean;
  /** The reader holds that run in person. */
  yours: boolean;
}

import type { Problem } from "@/lib/domain/problem";
import type { SeatBrief } from "@/lib/domain/runs/roles";
import type { Watch } from "@/lib/domain/runs/trace";
import type { Equipped } from "@/lib/operations/repositories/equip-attempt";
import type { AttemptReply } from "@/lib/operations/runs/end-attempt";
import type { Reader } from "@/lib/workspace/reader";

/** The schema may be left out for a role in the heist's course. */
export interface SeatRequest extends Partial<Pick<Equipped, "schema" | "tools" | "limits" | "byRules">> {
  brief: SeatBrief;
  /** The output before this one and the rules that it broke, when it is sent back. */
  repair: { output: unknown; problems: Problem[] } | null;
  /** The snapshot, for a role that reads repositories in a project that has some. */
  reader: Reader | null;
  signal: AbortSignal;
  /** For a seat that spends tokens. */
  watch?: Watch;
}

export type SeatReply = AttemptReply;

/** One attempt by whatever fills a role. It neither validates nor retries: the run loop does both, for every seat. */
export type Seat = (request: SeatRequest) => Promise<SeatReply>;

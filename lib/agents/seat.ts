import type { Problem } from "@/lib/domain/problem";
import type { AnyBrief } from "@/lib/domain/runs/roles";
import type { AttemptReply } from "@/lib/operations/runs/end-attempt";

export interface SeatRequest {
  brief: AnyBrief;
  /** The output before this one and the rules that it broke, when it is sent back. */
  repair: { output: unknown; problems: Problem[] } | null;
  signal: AbortSignal;
}

export type SeatReply = AttemptReply;

/** One attempt by whatever fills a role. It neither validates nor retries: the run loop does both, for every seat. */
export type Seat = (request: SeatRequest) => Promise<SeatReply>;

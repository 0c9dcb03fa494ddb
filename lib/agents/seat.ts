import type { Brief } from "@/lib/domain/grilling/brief";
import type { Problem } from "@/lib/domain/problem";
import type { Failure } from "@/lib/domain/runs/failure";

export interface SeatRequest {
  brief: Brief;
  /** The output before this one and the rules that it broke, when it is sent back. */
  repair: { output: unknown; problems: Problem[] } | null;
  signal: AbortSignal;
}

export type SeatReply = ({ output: unknown } | { failure: Failure }) & {
  promptHash?: string;
  inputTokens?: number;
  outputTokens?: number;
};

/** One attempt by whatever fills a role. It neither validates nor retries: the run loop does both, for every seat. */
export type Seat = (request: SeatRequest) => Promise<SeatReply>;

import { setTimeout as sleep } from "node:timers/promises";
import type { Seat, SeatRequest } from "@/lib/agents/seat";
import type { Problem } from "@/lib/domain/problem";
import { afterOutput, type PastAttempt, waitAfter } from "@/lib/domain/runs/attempts";
import type { Failure } from "@/lib/domain/runs/failure";

type Checked<Output> = { output: Output | null; problems: Problem[] };

/** One run, with the repairs and retries that the server would give it. */
export async function playAttempts<Output>(
  seat: Seat,
  request: Pick<SeatRequest, "brief" | "schema">,
  check: (raw: unknown, isFirst: boolean) => Checked<Output> | Promise<Checked<Output>>,
): Promise<({ output: Output } | { failure: Failure }) & { tokens: number }> {
  const past: PastAttempt[] = [];
  let repair: SeatRequest["repair"] = null;
  let tokens = 0;
  for (;;) {
    const reply = await seat({ ...request, repair, reader: null, signal: new AbortController().signal });
    tokens += (reply.inputTokens ?? 0) + (reply.outputTokens ?? 0);
    if ("failure" in reply) {
      const seconds = waitAfter(reply.failure, past);
      if (seconds === null) return { failure: reply.failure, tokens };
      past.push({ outcome: reply.failure.code, problems: null });
      await sleep(seconds * 1000);
      continue;
    }
    const { output, problems } = await check(reply.output, repair === null);
    const next = afterOutput(problems, past);
    if (next === "accept" && output) return { output, tokens };
    if (next !== "send-back") return { failure: { code: "broke-rules", detail: null }, tokens };
    past.push({ outcome: "sent-back", problems });
    repair = { output: reply.output, problems };
  }
}

import { sha256 } from "@/lib/db/ledger";
import { asJson } from "@/lib/db/save-heist";
import { type Delivery, transact } from "@/lib/db/transact";
import { storable } from "@/lib/domain/json";
import { afterOutput, waitAfter } from "@/lib/domain/runs/attempts";
import type { Failure } from "@/lib/domain/runs/failure";
import { checkAny } from "@/lib/domain/runs/roles";
import { failRun } from "@/lib/domain/runs/run-commands";
import { withCitedFiles } from "../repositories/cited-files";
import type { Attempt } from "./begin-attempt";
import { accepting } from "./desks";
import { lockRun } from "./lock-run";

export type AttemptReply = ({ output: unknown } | { failure: Failure }) & {
  promptHash?: string;
  inputTokens?: number;
  outputTokens?: number;
};

/** Takes, sends back or discards what a seat returned. Gives the seconds until the next attempt, or null for none. */
export async function endAttempt(attempt: Attempt, reply: AttemptReply, delivery?: Delivery): Promise<number | null> {
  const { runId, number, brief } = attempt;
  const { promptHash, inputTokens, outputTokens } = reply;
  const raw = "output" in reply ? storable(reply.output) : null;
  const sources = await withCitedFiles(brief, runId, raw);
  const { output, problems } = "output" in reply ? checkAny(sources, raw) : { output: null, problems: [] };
  const accept = output && (await accepting(brief, runId, output, sha256(JSON.stringify(raw))));

  return transact(async (writing) => {
    const locked = await lockRun(writing, runId);
    const close = (outcome: string, kept = {}) =>
      writing.tx.runAttempt.updateMany({
        where: { runId, number, outcome: null },
        data: { outcome, endedAt: writing.now, promptHash, inputTokens, outputTokens, ...kept },
      });

    if (locked?.run.attempt !== number || locked.run.status !== "running") {
      await close("outdated");
      return null;
    }
    const past = locked.attempts.filter(({ outcome }) => outcome !== null);

    if ("failure" in reply) {
      const failure = { ...reply.failure, detail: storable(reply.failure.detail) as string | null };
      await close(failure.code);
      locked.logAttempt(number, failure.code);
      const seconds = waitAfter(failure, past);
      if (seconds === null) await locked.apply((change) => failRun(change, runId, failure));
      return seconds;
    }

    const next = afterOutput(problems, past, attempt.mendsFreely);
    if (next === "accept" && accept) {
      await close("accepted");
      await locked.apply(accept);
      return null;
    }
    const outcome = next === "send-back" ? "sent-back" : "broke-rules";
    await close(outcome, { output: asJson(raw), problems: asJson(storable(problems)) });
    locked.logAttempt(number, outcome);
    if (next === "send-back") return 0;
    // Codes only: a problem's message may quote a question that was never asked.
    const detail = [...new Set(problems.map(({ code }) => code))].join(", ");
    await locked.apply((change) => failRun(change, runId, { code: "broke-rules", detail }));
    return null;
  }, delivery);
}

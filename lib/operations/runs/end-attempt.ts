import { asJson } from "@/lib/db/as-json";
import { type Delivery, transact } from "@/lib/db/transact";
import { storable } from "@/lib/domain/json";
import { resultOf } from "@/lib/domain/refusal";
import { afterOutput, waitAfter } from "@/lib/domain/runs/attempts";
import type { Failure } from "@/lib/domain/runs/failure";
import { isErrandBrief } from "@/lib/domain/runs/roles";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Attempt } from "./begin-attempt";
import { judgeOutput } from "./judge-output";
import { lockRun } from "./lock-run";

export type AttemptReply = ({ output: unknown } | { failure: Failure }) & {
  promptHash?: string;
  inputTokens?: number;
  outputTokens?: number;
};

async function settle(attempt: Attempt, reply: AttemptReply, delivery?: Delivery): Promise<number | null> {
  const { runId, number } = attempt;
  const { promptHash, inputTokens, outputTokens } = reply;
  const raw = "output" in reply ? storable(reply.output) : null;
  const judged = "failure" in reply ? reply : await judgeOutput(attempt, raw);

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

    if ("failure" in judged) {
      const failure = { ...judged.failure, detail: storable(judged.failure.detail) as string | null };
      await close(failure.code);
      locked.logAttempt(number, failure.code);
      const seconds = waitAfter(failure, past);
      if (seconds === null) await locked.fail(failure);
      return seconds;
    }

    const { problems, accept } = judged;
    const next = afterOutput(problems, past, attempt.mendsFreely);
    if (next === "accept" && accept) {
      await close("accepted");
      await accept(writing, locked);
      return null;
    }
    const outcome = next === "send-back" ? "sent-back" : "broke-rules";
    await close(outcome, { output: asJson(raw), problems: asJson(storable(problems)) });
    locked.logAttempt(number, outcome);
    if (next === "send-back") return 0;
    // Codes only: a problem's message may quote a question that was never asked.
    const detail = [...new Set(problems.map(({ code }) => code))].join(", ");
    await locked.fail({ code: "broke-rules", detail });
    return null;
  }, delivery);
}

/** Takes, sends back or discards what a seat returned. Gives the seconds until the next attempt, or null for none. */
export async function endAttempt(attempt: Attempt, reply: AttemptReply, delivery?: Delivery): Promise<number | null> {
  if (!isErrandBrief(attempt.brief)) return settle(attempt, reply, delivery);
  // The world moves on beside an errand, so the rules may refuse what it brings. Nothing of it is then written.
  const settled = await resultOf(() => settle(attempt, reply, delivery));
  if (settled.ok) return settled.value;
  const failure = { code: "overtaken", detail: describeRefusal(settled.refusal, attempt.brief.language) } as const;
  return settle(attempt, { ...reply, failure }, delivery);
}
